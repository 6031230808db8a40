/// Returns the last submitted queries that found something, newest first.
struct FetchRecentMovieQueriesUseCase: Sendable {
    let queries: any MovieQueriesRepository

    func execute() async -> Result<[String], MoviesError> {
        await queries.recent()
    }
}
