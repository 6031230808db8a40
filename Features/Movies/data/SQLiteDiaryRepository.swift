import CoreDatabase

/// The diary in the feature's database.
struct SQLiteDiaryRepository: DiaryRepository {
    let database: MoviesDatabase

    func all() async -> Result<[History], MoviesError> {
        await database.read { try SQLiteHistoryStore($0).all() }
    }

    func allWithoutTMDBFacts() async -> Result<[History], MoviesError> {
        await database.read { try SQLiteHistoryStore($0).allWithoutTMDBFacts() }
    }

    func history(of movieID: Int) async -> Result<History, MoviesError> {
        await database.read { try SQLiteHistoryStore($0).history(of: movieID) }
    }

    func update(_ movieID: Int, _ change: @escaping Change) async -> Result<History, MoviesError> {
        await write { _, histories in
            var history = try histories.history(of: movieID)
            try change(&history)
            try histories.save(history)
            return try histories.history(of: movieID)
        }
    }

    func write<Value: Sendable>(
        _ work: @Sendable (any MovieStore, any HistoryStore) throws -> Value
    ) async -> Result<Value, MoviesError> {
        await database.write { connection in
            try work(SQLiteMovieStore(connection), SQLiteHistoryStore(connection))
        }
    }
}
