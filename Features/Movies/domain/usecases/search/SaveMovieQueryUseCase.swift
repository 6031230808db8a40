import CoreDomain

/// Adds a query to the recent ones.
struct SaveMovieQueryUseCase: Sendable {
    /// This many queries fit on the first screen beside the other suggestions.
    static let mostQueries = 10

    let queries: any MovieQueriesRepository

    func execute(_ text: String) async -> Result<Void, MoviesError> {
        let result: Result<Void, MoviesError> = await .catching {
            try await queries.save(MovieQuery(text), limit: Self.mostQueries).get()
        }
        guard case .failure(.fault(let fault)) = result else { return result }
        return .failure(.notRemembered(fault))
    }
}
