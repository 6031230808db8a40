import CoreDatabase

struct SQLiteMovieQueriesRepository: MovieQueriesRepository {
    let database: MoviesDatabase

    func recent() async -> Result<[String], MoviesError> {
        await database.read { try $0.values("SELECT text FROM queries ORDER BY id DESC") }
    }

    func save(_ query: MovieQuery, limit: Int) async -> Result<Void, MoviesError> {
        // A search should not stand still behind a catalogue import.
        await database.write(patience: .seconds(1)) { connection in
            try connection.execute(
                "REPLACE INTO queries (key, text) VALUES (\(query.key), \(query.description))"
            )
            try connection.execute(
                "DELETE FROM queries WHERE id NOT IN (SELECT id FROM queries ORDER BY id DESC LIMIT \(limit))"
            )
        }
    }
}
