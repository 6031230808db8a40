import CoreDomain

@testable import Movies

/// Runs each transaction on a copy of its tables, and keeps the copy if the work succeeds.
actor FakeDiaryRepository: DiaryRepository {
    private var tables: FakeTables

    /// The films get their ids in order, from 1.
    init(_ films: [MovieFacts] = []) {
        let movies = FakeMovieStore(FakeTables())
        for facts in films {
            _ = movies.insert(facts, isListed: true)
        }
        tables = movies.tables
    }

    func all() -> Result<[History], MoviesError> {
        write { _, histories in try histories.all() }
    }

    func allWithoutTMDBFacts() -> Result<[History], MoviesError> {
        all()
    }

    func history(of movieID: Int) -> Result<History, MoviesError> {
        write { _, histories in try histories.history(of: movieID) }
    }

    func update(_ movieID: Int, _ change: @escaping Change) -> Result<History, MoviesError> {
        write { _, histories in
            var history = try histories.history(of: movieID)
            try change(&history)
            try histories.save(history)
            return try histories.history(of: movieID)
        }
    }

    func write<Value: Sendable>(
        _ work: @Sendable (any MovieStore, any HistoryStore) throws -> Value
    ) -> Result<Value, MoviesError> {
        let movies = FakeMovieStore(tables)
        do {
            let value = try work(movies, FakeHistoryStore(movies: movies))
            tables = movies.tables
            return .success(value)
        } catch {
            return .failure(MoviesError(error))
        }
    }
}
