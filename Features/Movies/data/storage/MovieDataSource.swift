import CoreDatabase

/// Reads and writes films inside one transaction. A film that only TMDB has told of is not listed in the catalogue.
struct MovieDataSource {
    enum Scope { case all, withoutIMDbID }

    let connection: Connection

    init(_ connection: Connection) { self.connection = connection }

    /// The film with TMDB's facts laid over its own. An id stays good after its film is merged into another.
    func shown(_ id: Int) throws -> Movie {
        let current: SQL = "coalesce((SELECT movie FROM merged_ids WHERE id = \(id)), \(id))"
        guard let movie = try shown(where: "id = \(sql: current)").first else {
            throw MoviesError.unknownMovie(id)
        }
        return movie
    }

    func shown(where condition: SQL) throws -> [Movie] {
        try connection.rows("SELECT * FROM shown_movies WHERE \(sql: condition)") {
            try MovieRecord($0).entity(isFromTMDB: $0["is_from_tmdb"])
        }
    }

    /// Films with their own facts only.
    func stored(where condition: SQL) throws -> [Movie] {
        try connection.rows("SELECT * FROM movies WHERE \(sql: condition)") {
            try MovieRecord($0).entity()
        }
    }

    /// The films that have any of these ids, oldest first.
    func stored(withAnyOf ids: ExternalIDs) throws -> [Movie] {
        var found: [Movie] = []
        if let imdb = ids.imdb { found += try stored(where: "imdb = \(imdb)") }
        if let tmdb = ids.tmdb { found += try stored(where: "tmdb = \(tmdb)") }
        if let link = ids.letterboxd { found += try stored(where: "letterboxd = \(link)") }
        return found.uniqued
    }

    /// The films of that title and year. A few dozen settle any doubt, and the limit keeps a hostile file linear.
    func namesakes(of facts: MovieFacts, keys: TitleKeys, among scope: Scope = .all) throws
        -> [Movie]
    {
        let rest: SQL =
            "year IS \(facts.year) \(sql: scope == .all ? "" : "AND imdb IS NULL") LIMIT 24"
        return try [keys.key, keys.other].compactMap(\.self).flatMap { key in
            try stored(where: "key = \(key) AND \(sql: rest)")
                + stored(where: "other_key = \(key) AND \(sql: rest)")
        }.uniqued
    }

    @discardableResult
    func insert(_ facts: MovieFacts, keys: TitleKeys? = nil, isListed: Bool) throws -> Int {
        let keys = keys ?? TitleKeys(facts)
        try connection.prepare(
            """
            INSERT INTO movies (title, other_title, year, imdb, tmdb, letterboxd, runtime, directors, actors,
                genres, overview, score, votes, poster, key, other_key, joined, is_listed)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            """
        ).execute(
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
            keys.other,
            keys.joined,
            isListed
        )
        return connection.lastInsertedID
    }

    func update(_ movie: Movie, with new: MovieFacts, isListed: Bool) throws {
        let facts = movie.facts.updated(with: new)
        if isListed { try list(movie.id) }
        guard facts != movie.facts else { return }
        let keys = TitleKeys(facts)
        try connection.execute(
            """
            UPDATE movies SET other_title = \(facts.otherTitle), other_key = \(keys.other), year = \(facts.year),
                imdb = \(facts.ids.imdb), tmdb = \(facts.ids.tmdb), letterboxd = \(facts.ids.letterboxd),
                runtime = \(facts.runtime), directors = \(NamesColumn(facts.directors)),
                actors = \(NamesColumn(facts.cast)), genres = \(NamesColumn(facts.genres)),
                overview = \(facts.overview), score = \(facts.score), votes = \(facts.votes), poster = \(facts.poster)
            WHERE id = \(movie.id)
            """
        )
    }

    func list(_ id: Int) throws {
        try connection.execute("UPDATE movies SET is_listed = 1 WHERE id = \(id) AND NOT is_listed")
    }
}

extension [Movie] {
    fileprivate var uniqued: [Movie] {
        count < 2
            ? self
            : Dictionary(map { ($0.id, $0) }) { movie, _ in movie }.values.sorted { $0.id < $1.id }
    }
}
