import CoreDatabase

/// Reads and writes the `lists`, `list_entries` and `list_removals` tables, inside one transaction.
struct SQLiteListStore: ListStore {
    private let connection: Connection

    init(_ connection: Connection) {
        self.connection = connection
    }

    func all() throws -> [MovieList] {
        try connection.rows("SELECT * FROM lists ORDER BY name COLLATE NOCASE") { row in
            let id: Int = try row["id"]
            return try MovieList(
                id: id,
                name: row["name"],
                description: row["description"],
                entries: entries(ofList: id),
                removedIDs: removedIDs(ofList: id)
            )
        }
    }

    func names() throws -> [String] {
        try connection.values("SELECT name FROM lists ORDER BY name COLLATE NOCASE")
    }

    func save(_ list: MovieList) throws {
        try delete(list)
        try connection.execute(
            "INSERT INTO lists (id, name, description) VALUES (\(list.id), \(list.name), \(list.description))"
        )
        let listID = connection.lastInsertedID

        for (position, entry) in zip(1..., list.entries) {
            // The row refers to the film, so it must outlive the purge of TMDB's data.
            try SQLiteMovieStore(connection).markAsListed(entry.movie.id)
            try connection.execute(
                """
                INSERT INTO list_entries (list, movie, position, note)
                VALUES (\(listID), \(entry.movie.id), \(position), \(entry.note))
                """
            )
        }
        for movieID in list.removedIDs {
            try connection.execute("INSERT INTO list_removals VALUES (\(listID), \(movieID))")
        }
    }

    func delete(_ list: MovieList) throws {
        try connection.execute("DELETE FROM list_removals WHERE list = \(list.id)")
        try connection.execute("DELETE FROM list_entries WHERE list = \(list.id)")
        try connection.execute("DELETE FROM lists WHERE id = \(list.id)")
    }

    private func removedIDs(ofList listID: Int) throws -> Set<Int> {
        let query: SQL = "SELECT movie FROM list_removals WHERE list = \(listID)"
        return Set(try connection.values(query) as [Int])
    }

    private func entries(ofList listID: Int) throws -> [MovieList.Entry] {
        let query: SQL = """
            SELECT * FROM list_entries CROSS JOIN shown_movies ON id = movie
            WHERE list = \(listID) ORDER BY position
            """
        return try connection.rows(query) { row in
            try MovieList.Entry(movie: MovieRecord.shownMovie(from: row), note: row["note"])
        }
    }
}
