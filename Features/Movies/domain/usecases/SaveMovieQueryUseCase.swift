import CoreDomain

struct SaveMovieQueryUseCase: Sendable {
    static let limit = 10

    let queries: any MovieQueriesRepository

    func execute(_ text: String) async -> Result<Void, MoviesError> {
        await .catching { try await queries.save(MovieQuery(text), limit: Self.limit).get() }
    }
}
