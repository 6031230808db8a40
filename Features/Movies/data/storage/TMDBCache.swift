import CoreDatabase
import CoreDomain

/// Holds what TMDB has answered, inside one transaction.
struct TMDBCache {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    func page(_ number: Int, of query: MovieQuery) throws -> Page<Movie>? {
        guard let ids = try pagesOfIDs(of: query, where: "number = \(number)").first else {
            return nil
        }
        return try movies(on: ids, of: query)
    }

    /// Stores a page and returns it with the films' own ids.
    func save(
        _ page: Page<MovieFacts>,
        of query: MovieQuery,
        at now: Timestamp
    ) throws -> Page<Movie> {
        try saveFacts(page.items, isDetailed: false, at: now)

        let tmdbIDs = page.items.compactMap(\.ids.tmdb)
        let idLines = tmdbIDs.map(String.init).joined(separator: "\n")
        try connection.execute(
            """
            REPLACE INTO tmdb_pages (query, number, fetched_at, tmdb_ids, has_more)
            VALUES (\(query.key), \(page.number), \(now), \(idLines), \(page.hasMore))
            """
        )
        let ids = Page(items: tmdbIDs, number: page.number, hasMore: page.hasMore)
        return try movies(on: ids, of: query)
    }

    func save(details: MovieFacts, of movieID: Int, at now: Timestamp) throws {
        let movie = try SQLiteMovieStore(connection).movie(movieID)
        if try !linker.confirmLink(of: movie, to: details) {
            try connection.execute("DELETE FROM tmdb_facts WHERE movie = \(movie.id)")
        }
        try saveFacts([details], isDetailed: true, at: now)
    }

    func detailedMovieIDs() throws -> Set<Int> {
        Set(try connection.values("SELECT movie FROM tmdb_facts WHERE is_detailed") as [Int])
    }

    func hasData(before expiry: Timestamp) throws -> Bool {
        try connection.value(
            """
            SELECT EXISTS (SELECT 1 FROM tmdb_facts WHERE fetched_at < \(expiry))
                OR EXISTS (SELECT 1 FROM tmdb_pages WHERE fetched_at < \(expiry))
                OR EXISTS (SELECT 1 FROM tmdb_posters WHERE fetched_at < \(expiry))
                OR EXISTS (SELECT 1 FROM filled_tmdb_facts WHERE fetched_at < \(expiry))
            """
        ) == true
    }

    func purge(before expiry: Timestamp) throws {
        try connection.execute("DELETE FROM tmdb_pages WHERE fetched_at < \(expiry)")
        try connection.execute("DELETE FROM tmdb_posters WHERE fetched_at < \(expiry)")
        try connection.execute("DELETE FROM filled_tmdb_facts WHERE fetched_at < \(expiry)")
        let factCount = try connection.execute(
            "DELETE FROM tmdb_facts WHERE fetched_at < \(expiry)"
        )
        try connection.execute(
            "DELETE FROM movies WHERE NOT is_listed AND id NOT IN (SELECT movie FROM tmdb_facts)"
        )
        if factCount > 0 {
            // The names of TMDB's people must leave the indexes too.
            try SearchIndex(connection).catchUp()
            try KnownWords(connection).rebuild()
        }
    }

    /// An undo can remove a film, or take back the merge that gave it its TMDB id.
    func removeFactsOfUnlinkedFilms() throws {
        try connection.execute(
            """
            DELETE FROM tmdb_facts
            WHERE NOT EXISTS (SELECT 1 FROM movies WHERE id = movie AND tmdb IS NOT NULL)
            """
        )
    }

    private var linker: TMDBLinker {
        TMDBLinker(movies: SQLiteMovieStore(connection), histories: SQLiteHistoryStore(connection))
    }

    private func pagesOfIDs(of query: MovieQuery, where condition: SQL) throws -> [Page<Int>] {
        let sql: SQL = "SELECT * FROM tmdb_pages WHERE query = \(query.key) AND \(sql: condition)"
        return try connection.rows(sql) { row in
            let idLines: NamesColumn = try row["tmdb_ids"]
            let ids = idLines.names.compactMap { Int($0) }
            return try Page(items: ids, number: row["number"], hasMore: row["has_more"])
        }
    }

    /// Leaves out the films of earlier pages, which TMDB sometimes repeats.
    private func movies(on page: Page<Int>, of query: MovieQuery) throws -> Page<Movie> {
        let earlierPages = try pagesOfIDs(of: query, where: "number < \(page.number)")
        var seenIDs = Set(earlierPages.flatMap(\.items))
        let newIDs = page.items.filter { seenIDs.insert($0).inserted }
        let movies = try newIDs.compactMap(ShownMovies(connection).movie(withTMDBID:))
        return Page(items: movies, number: page.number, hasMore: page.hasMore)
    }

    /// A search result does not overwrite details, which hold more.
    private func saveFacts(_ results: [MovieFacts], isDetailed: Bool, at now: Timestamp) throws {
        for movie in try linker.link(results) {
            try connection.execute(
                """
                REPLACE INTO tmdb_facts (
                    movie, fetched_at, is_detailed, runtime, directors, actors, genres, overview,
                    score, votes, poster
                )
                SELECT \(movie.id), \(now), \(isDetailed), \(movie.runtime),
                    \(NamesColumn(movie.directors)), \(NamesColumn(movie.cast)),
                    \(NamesColumn(movie.genres)), \(movie.overview), \(movie.score),
                    \(movie.votes), \(movie.poster)
                WHERE NOT EXISTS (
                    SELECT 1 FROM tmdb_facts
                    WHERE movie = \(movie.id) AND is_detailed > \(isDetailed)
                )
                """
            )
        }
    }
}
