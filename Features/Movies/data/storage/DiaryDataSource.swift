import CoreDatabase

/// Saves and restores histories inside one transaction.
struct DiaryDataSource {
    let connection: Connection

    init(_ connection: Connection) { self.connection = connection }

    /// In order of title.
    func all(withTMDB: Bool = true) throws -> [History] {
        let records = try connection.rows(
            "SELECT * FROM viewings ORDER BY day, id",
            ViewingRecord.init
        )
        let viewings = Dictionary(grouping: records, by: \.movie)
        let removals = Dictionary(
            grouping: try connection.rows("SELECT * FROM removals", RemovalRecord.init),
            by: \.movie
        )
        let movies: SQL = withTMDB ? "shown_movies" : "movies"
        return try connection.rows(
            "SELECT * FROM histories CROSS JOIN \(sql: movies) ON id = movie ORDER BY title COLLATE NOCASE, year, letterboxd, id"
        ) { row in
            let movie = try MovieRecord(row).entity(isFromTMDB: withTMDB && row["is_from_tmdb"])
            return try HistoryRecord(row).entity(
                of: movie,
                viewings: viewings[movie.id] ?? [],
                removals: removals[movie.id] ?? []
            )
        }
        .filter { !$0.isEmpty }
    }

    func history(of id: Int) throws -> History {
        let movie = try MovieDataSource(connection).shown(id)
        let record = try connection.first(
            "SELECT * FROM histories WHERE movie = \(movie.id)",
            HistoryRecord.init
        )
        let viewings = try connection.rows(
            "SELECT * FROM viewings WHERE movie = \(movie.id) ORDER BY day, id",
            ViewingRecord.init
        )
        let removals = try connection.rows(
            "SELECT * FROM removals WHERE movie = \(movie.id)",
            RemovalRecord.init
        )
        return record?.entity(of: movie, viewings: viewings, removals: removals)
            ?? History(movie: movie)
    }

    func movie(ofViewing id: Int) throws -> Int {
        let movie: Int? = try connection.value("SELECT movie FROM viewings WHERE id = \(id)")
        guard let movie else { throw MoviesError.unknownViewing(id) }
        return movie
    }

    func movie(ofLink link: String) throws -> Int? {
        try connection.value(
            "SELECT movie FROM viewings WHERE link = \(link) UNION ALL SELECT movie FROM removals WHERE link = \(link)"
        )
    }

    func save(_ history: History) throws {
        let movie = history.movie.id
        try connection.execute("DELETE FROM histories WHERE movie = \(movie)")
        try connection.execute("DELETE FROM viewings WHERE movie = \(movie)")
        try connection.execute("DELETE FROM removals WHERE movie = \(movie)")
        guard !history.isEmpty || !history.removals.isEmpty else { return }
        // A listed film outlives the purge of TMDB's data.
        try MovieDataSource(connection).list(movie)
        try connection.execute(
            """
            INSERT INTO histories (movie, watchlisted_on, rating, rated_on)
            VALUES (\(movie), \(history.watchlistedOn), \(history.rating), \(history.ratedOn))
            """
        )
        for viewing in history.viewings {
            try connection.execute(
                """
                INSERT INTO viewings (id, movie, day, rating, note, is_rewatch, tags, link)
                VALUES (\(viewing.id), \(movie), \(viewing.day), \(viewing.rating), \(viewing.note),
                    \(viewing.isRewatch), \(viewing.tags), \(viewing.link))
                """
            )
        }
        for (kind, day, link) in history.removals.map(RemovalRecord.columns) {
            try connection.execute(
                "INSERT INTO removals (movie, kind, day, link) VALUES (\(movie), \(kind), \(day), \(link))"
            )
        }
    }
}
