import CoreDatabase

/// Reads and writes the `histories`, `viewings` and `removals` tables, inside one transaction.
struct SQLiteHistoryStore: HistoryStore {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    func all() throws -> [History] {
        let viewings = try connection.rows(
            "SELECT * FROM viewings ORDER BY day, id",
            ViewingRecord.init
        )
        let removals = try connection.rows("SELECT * FROM removals", RemovalRecord.init(_:))
        let viewingsByMovie = Dictionary(grouping: viewings, by: \.movieID)
        let removalsByMovie = Dictionary(grouping: removals, by: \.movieID)

        // CROSS JOIN makes SQLite start from the few histories and not from the whole catalogue.
        let query: SQL = """
            SELECT * FROM histories CROSS JOIN shown_movies ON id = movie
            ORDER BY title COLLATE NOCASE, year, letterboxd, id
            """
        let histories = try connection.rows(query) { row in
            let movie = try MovieRecord.shownMovie(from: row)
            return try HistoryRecord(row).history(
                of: movie,
                viewings: viewingsByMovie[movie.id] ?? [],
                removals: removalsByMovie[movie.id] ?? []
            )
        }
        return histories.filter { !$0.isEmpty }
    }

    func history(of movieID: Int) throws -> History {
        let movie = try ShownMovies(connection).movie(movieID)
        let record = try connection.first(
            "SELECT * FROM histories WHERE movie = \(movie.id)",
            HistoryRecord.init
        )
        guard let record else { return History(movie: movie) }

        let viewings = try connection.rows(
            "SELECT * FROM viewings WHERE movie = \(movie.id) ORDER BY day, id",
            ViewingRecord.init
        )
        let removals = try connection.rows(
            "SELECT * FROM removals WHERE movie = \(movie.id)",
            RemovalRecord.init(_:)
        )
        return record.history(of: movie, viewings: viewings, removals: removals)
    }

    func movieID(ofViewing viewingID: Int) throws -> Int {
        let id: Int? = try connection.value("SELECT movie FROM viewings WHERE id = \(viewingID)")
        guard let id else { throw MoviesError.unknownViewing(viewingID) }
        return id
    }

    func movieID(ofLink link: String) throws -> Int? {
        try connection.value(
            """
            SELECT movie FROM viewings WHERE link = \(link)
            UNION ALL SELECT movie FROM removals WHERE link = \(link)
            """
        )
    }

    func save(_ history: History) throws {
        let movieID = history.movie.id
        try connection.execute("DELETE FROM histories WHERE movie = \(movieID)")
        try connection.execute("DELETE FROM viewings WHERE movie = \(movieID)")
        try connection.execute("DELETE FROM removals WHERE movie = \(movieID)")
        guard !history.isEmpty || !history.removals.isEmpty else { return }

        // The rows below refer to the film, so it must outlive the purge of TMDB's data.
        try SQLiteMovieStore(connection).markAsListed(movieID)
        try connection.execute(
            """
            INSERT INTO histories (movie, watchlisted_on, rating, rated_on)
            VALUES (\(movieID), \(history.watchlistedOn), \(history.rating), \(history.ratedOn))
            """
        )
        for viewing in history.viewings {
            try insert(viewing, movieID: movieID)
        }
        for removal in history.removals {
            try insert(RemovalRecord(movieID: movieID, removal: removal))
        }
    }

    private func insert(_ viewing: Viewing, movieID: Int) throws {
        try connection.execute(
            """
            INSERT INTO viewings (id, movie, day, rating, note, is_rewatch, tags, link)
            VALUES (
                \(viewing.id), \(movieID), \(viewing.day), \(viewing.rating), \(viewing.note),
                \(viewing.isRewatch), \(viewing.tags), \(viewing.link)
            )
            """
        )
    }

    private func insert(_ removal: RemovalRecord) throws {
        try connection.execute(
            """
            INSERT INTO removals (movie, kind, day, link)
            VALUES (\(removal.movieID), \(removal.kind), \(removal.day), \(removal.link))
            """
        )
    }
}
