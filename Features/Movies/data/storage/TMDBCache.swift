import CoreDatabase
import CoreDomain

/// What TMDB has answered, inside one transaction.
struct TMDBCache {
    /// TMDB's terms allow six months.
    static let lifetime = Duration.seconds(180 * 86_400)

    let connection: Connection
    private var movies: MovieDataSource { MovieDataSource(connection) }

    init(_ connection: Connection) { self.connection = connection }

    /// Without the films of earlier pages, which TMDB sometimes repeats.
    func page(_ number: Int, of query: MovieQuery) throws -> Page<Movie>? {
        let pages = try connection.rows(
            "SELECT * FROM tmdb_pages WHERE query = \(query.key) AND number <= \(number) ORDER BY number"
        ) { row in
            let ids = try (row["tmdb_ids"] as NamesColumn).names.compactMap { Int($0) }
            return try Page(items: ids, number: row["number"], hasMore: row["has_more"])
        }
        guard let page = pages.last, page.number == number else { return nil }
        var seen = Set(pages.dropLast().flatMap(\.items))
        let items = try page.items.filter { seen.insert($0).inserted }.compactMap {
            try movies.shown(where: "tmdb = \($0)").first
        }
        return Page(items: items, number: number, hasMore: page.hasMore)
    }

    func save(_ page: Page<MovieFacts>, of query: MovieQuery, at now: Timestamp) throws {
        try save(page.items, isDetailed: false, at: now)
        let ids = page.items.compactMap(\.ids.tmdb).map(String.init).joined(separator: "\n")
        try connection.execute(
            """
            REPLACE INTO tmdb_pages (query, number, fetched_at, tmdb_ids, has_more)
            VALUES (\(query.key), \(page.number), \(now), \(ids), \(page.hasMore))
            """
        )
    }

    /// Details name the IMDb id and the people, so they can settle what a search result left open or got wrong.
    func save(details: MovieFacts, of id: Int, at now: Timestamp) throws {
        guard let movie = try movies.stored(where: "id = \(movies.shown(id).id)").first else {
            return
        }
        if movie.ids.contradict(details.ids) {
            try connection.execute("UPDATE movies SET tmdb = NULL WHERE id = \(movie.id)")
            try connection.execute("DELETE FROM tmdb_facts WHERE movie = \(movie.id)")
        } else {
            let twins = try movies.namesakes(of: details, keys: TitleKeys(details))
                .filter {
                    details.mayBe($0.facts) && details.isConfirmed(as: $0.facts)
                        && $0.id != movie.id
                }
            for same in [movie] + (twins.count == 1 ? twins : []) {
                try movies.update(same, with: details.identity, isListed: false)
            }
        }
        try save([details], isDetailed: true, at: now)
    }

    func hasData(before expiry: Timestamp) throws -> Bool {
        try connection.value(
            """
            SELECT EXISTS (SELECT 1 FROM tmdb_facts WHERE fetched_at < \(expiry))
                OR EXISTS (SELECT 1 FROM tmdb_pages WHERE fetched_at < \(expiry))
            """
        ) == true
    }

    func purge(before expiry: Timestamp) throws {
        try connection.execute("DELETE FROM tmdb_pages WHERE fetched_at < \(expiry)")
        try connection.execute("DELETE FROM tmdb_facts WHERE fetched_at < \(expiry)")
        try connection.execute(
            "DELETE FROM movies WHERE NOT is_listed AND id NOT IN (SELECT movie FROM tmdb_facts)"
        )
    }

    private func save(_ all: [MovieFacts], isDetailed: Bool, at now: Timestamp) throws {
        let placements = try MovieResolver.place(
            all.map(\.identity),
            in: connection,
            isListed: false
        )
        for facts in all {
            guard let id = placements[facts.identity]?.id else { continue }
            try connection.execute(
                """
                REPLACE INTO tmdb_facts (movie, fetched_at, is_detailed, runtime, directors, actors, genres, overview,
                    score, votes, poster)
                SELECT \(id), \(now), \(isDetailed), \(facts.runtime), \(NamesColumn(facts.directors)),
                    \(NamesColumn(facts.cast)), \(NamesColumn(facts.genres)), \(facts.overview), \(facts.score),
                    \(facts.votes), \(facts.poster)
                WHERE NOT EXISTS (SELECT 1 FROM tmdb_facts WHERE movie = \(id) AND is_detailed > \(isDetailed))
                """
            )
        }
    }
}
