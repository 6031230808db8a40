import CoreDatabase

/// Reads and writes the `movies` table, inside one transaction.
final class SQLiteMovieStore: MovieStore {
    private let connection: Connection
    /// An import looks a film up and then inserts it, and its titles are costly to fold twice.
    private var lastKeys: TitleKeys?

    init(_ connection: Connection) {
        self.connection = connection
    }

    func movie(_ id: Int) throws -> Movie {
        guard let movie = try movies(where: "id = \(sql: .currentMovieID(for: id))").first else {
            throw MoviesError.unknownMovie(id)
        }
        return movie
    }

    func movies(withAnyOf ids: ExternalIDs) throws -> [Movie] {
        var found: [Movie] = []
        if let imdb = ids.imdb {
            found += try movies(where: "imdb = \(imdb)")
        }
        if let tmdb = ids.tmdb {
            found += try movies(where: "tmdb = \(tmdb)")
        }
        if let link = ids.letterboxd {
            found += try movies(where: "letterboxd = \(link)")
        }
        return oldestFirstOnceEach(found)
    }

    func namesakes(of facts: MovieFacts, in scope: NamesakeScope, limit: Int) throws -> [Movie] {
        let keys = titleKeys(of: facts)
        let inScope: SQL =
            switch scope {
            case .allFilms: "year IS \(facts.year) LIMIT \(limit)"
            case .filmsWithoutIMDbID: "year IS \(facts.year) AND imdb IS NULL LIMIT \(limit)"
            case .filmsOfAnyYear: "is_listed LIMIT \(limit)"
            }

        var found: [Movie] = []
        for case let key? in [keys.key, keys.otherKey] {
            found += try movies(where: "key = \(key) AND \(sql: inScope)")
            found += try movies(where: "other_key = \(key) AND \(sql: inScope)")
        }
        return oldestFirstOnceEach(found)
    }

    @discardableResult
    func insert(_ facts: MovieFacts, isListed: Bool) throws -> Int {
        let keys = titleKeys(of: facts)
        let statement = try connection.prepare(
            """
            INSERT INTO movies (
                title, other_title, year, imdb, tmdb, letterboxd, runtime, directors, actors,
                genres, overview, score, votes, poster, key, other_key, joined, is_listed
            )
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """
        )
        try statement.execute(
            facts.title,
            facts.otherTitle,
            facts.year,
            facts.ids.imdb,
            facts.ids.tmdb,
            facts.ids.letterboxd,
            facts.runtime,
            NamesColumn(facts.directors),
            NamesColumn(facts.cast),
            NamesColumn(facts.genres),
            facts.overview,
            facts.score,
            facts.votes,
            facts.poster,
            keys.key,
            keys.otherKey,
            keys.joinedWords,
            isListed
        )
        return connection.lastInsertedID
    }

    func update(_ id: Int, to facts: MovieFacts) throws {
        let keys = titleKeys(of: facts)
        try connection.execute(
            """
            UPDATE movies SET
                title = \(facts.title),
                key = \(keys.key),
                joined = \(keys.joinedWords),
                other_title = \(facts.otherTitle),
                other_key = \(keys.otherKey),
                year = \(facts.year),
                imdb = \(facts.ids.imdb),
                tmdb = \(facts.ids.tmdb),
                letterboxd = \(facts.ids.letterboxd),
                runtime = \(facts.runtime),
                directors = \(NamesColumn(facts.directors)),
                actors = \(NamesColumn(facts.cast)),
                genres = \(NamesColumn(facts.genres)),
                overview = \(facts.overview),
                score = \(facts.score),
                votes = \(facts.votes),
                poster = \(facts.poster)
            WHERE id = \(id)
            """
        )
    }

    func isListed(_ id: Int) throws -> Bool {
        try connection.value("SELECT is_listed FROM movies WHERE id = \(id)") == true
    }

    func markAsListed(_ id: Int) throws {
        try connection.execute("UPDATE movies SET is_listed = 1 WHERE id = \(id) AND NOT is_listed")
    }

    func replace(_ id: Int, with otherID: Int) throws {
        try connection.execute(
            "UPDATE OR IGNORE tmdb_facts SET movie = \(otherID) WHERE movie = \(id)"
        )
        // A list that has both films keeps the place of the one that stays.
        try connection.execute(
            "UPDATE OR IGNORE list_entries SET movie = \(otherID) WHERE movie = \(id)"
        )
        try connection.execute("DELETE FROM list_entries WHERE movie = \(id)")
        try connection.execute(
            "UPDATE OR IGNORE list_removals SET movie = \(otherID) WHERE movie = \(id)"
        )
        try connection.execute("DELETE FROM list_removals WHERE movie = \(id)")
        try connection.execute("UPDATE merged_ids SET movie = \(otherID) WHERE movie = \(id)")
        try connection.execute("INSERT INTO merged_ids VALUES (\(id), \(otherID))")
        try connection.execute("DELETE FROM movies WHERE id = \(id)")
    }

    private func movies(where condition: SQL) throws -> [Movie] {
        try connection.rows("SELECT * FROM movies WHERE \(sql: condition)", MovieRecord.ownMovie)
    }

    private func titleKeys(of facts: MovieFacts) -> TitleKeys {
        if let lastKeys, lastKeys.title == facts.title, lastKeys.otherTitle == facts.otherTitle {
            return lastKeys
        }
        let keys = TitleKeys(facts)
        lastKeys = keys
        return keys
    }

    private func oldestFirstOnceEach(_ movies: [Movie]) -> [Movie] {
        guard movies.count > 1 else { return movies }
        var seenIDs: Set<Int> = []
        let unique = movies.filter { seenIDs.insert($0.id).inserted }
        return unique.sorted { one, other in one.id < other.id }
    }
}
