@testable import Movies

/// Keeps the recent queries in memory.
actor FakeMovieQueriesRepository: MovieQueriesRepository {
    private var queries: [MovieQuery] = []

    func recent() -> Result<[String], MoviesError> { .success(queries.map(\.description)) }

    func save(_ query: MovieQuery, limit: Int) -> Result<Void, MoviesError> {
        queries = Array(([query] + queries.filter { $0.key != query.key }).prefix(limit))
        return .success(())
    }
}
