import CoreDatabase

/// The recent searches in the feature's database.
struct SQLiteMovieQueriesRepository: MovieQueriesRepository {
    /// A search should not stand still behind another process's import of a catalogue.
    private static let longestWaitForLock = Duration.seconds(1)

    let database: MoviesDatabase

    func recent() async -> Result<[String], MoviesError> {
        await database.read { connection in
            try connection.values("SELECT text FROM queries ORDER BY id DESC")
        }
    }

    func save(_ query: MovieQuery, limit: Int) async -> Result<Void, MoviesError> {
        await database.write(patience: Self.longestWaitForLock) { connection in
            try connection.execute(
                "REPLACE INTO queries (key, text) VALUES (\(query.key), \(query.description))"
            )
            try connection.execute(
                """
                DELETE FROM queries
                WHERE id NOT IN (SELECT id FROM queries ORDER BY id DESC LIMIT \(limit))
                """
            )
        }
    }
}
