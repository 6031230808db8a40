import CoreDomain

struct SaveMovieQueryUseCase: Sendable {
    static let limit = 10

    let queries: any MovieQueriesRepository

    func execute(_ text: String) async -> Result<Void, MoviesError> {
        await Result.catching { try await queries.save(MovieQuery(text), limit: Self.limit).get() }
            .mapError { (error: MoviesError) in
                if case .fault(let fault) = error { .notRemembered(fault) } else { error }
            }
    }
}
