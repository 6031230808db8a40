import CoreDatabase
import CoreDomain

/// Filters and sorts the films in the feature's database, with TMDB's facts laid over their own.
struct SQLiteMovieBrowser: MovieBrowser {
    let database: MoviesDatabase

    func movies(
        among selection: MovieSelection,
        passing filter: MovieFilter,
        order: MovieOrder,
        page: PageRequest
    ) async -> Result<Page<Movie>, MoviesError> {
        var condition = Self.condition(for: selection)
        for part in Self.conditions(for: filter) {
            condition = "\(sql: condition) AND \(sql: part)"
        }
        let query: SQL = """
            SELECT id FROM shown_movies WHERE is_listed AND \(sql: condition)
            ORDER BY \(sql: Self.sorting(for: order))
            LIMIT \(page.limit) OFFSET \(page.skipped)
            """
        return await database.read { connection in
            // Sorting the ids alone spares SQLite from copying whole rows that it then drops.
            let ids: [Int] = try connection.values(query)
            return page.page(of: try ShownMovies(connection).movies(ids))
        }
    }

    /// The ids go as one JSON array, because there may be more than a statement can bind.
    private static func condition(for selection: MovieSelection) -> SQL {
        switch selection {
        case .only(let ids):
            "id IN (SELECT value FROM json_each(\(Array(ids).description)))"
        case .allBut(let ids):
            "id NOT IN (SELECT value FROM json_each(\(Array(ids).description)))"
        }
    }

    private static func conditions(for filter: MovieFilter) -> [SQL] {
        var conditions: [SQL] = []
        if let director = filter.director {
            conditions.append("id IN (\(sql: PeopleIndex.ids(withName: director, as: .directors)))")
        }
        if let actor = filter.actor {
            conditions.append("id IN (\(sql: PeopleIndex.ids(withName: actor, as: .actors)))")
        }
        if let genre = filter.genre {
            let line = "\n\(genre)\n"
            conditions.append("instr(char(10) || genres || char(10), \(line)) > 0")
        }
        if let year = filter.firstYear {
            conditions.append("year >= \(year)")
        }
        if let year = filter.lastYear {
            conditions.append("year <= \(year)")
        }
        if let minutes = filter.mostMinutes {
            conditions.append("runtime <= \(minutes)")
        }
        return conditions
    }

    private static func sorting(for order: MovieOrder) -> SQL {
        switch order {
        case .popular: "place"
        case .score: "score DESC NULLS LAST, place"
        case .newest: "year DESC NULLS LAST, place"
        case .oldest: "year NULLS LAST, place"
        case .shortest: "runtime NULLS LAST, place"
        case .title: "key, year, id"
        case .random: "random()"
        }
    }
}
