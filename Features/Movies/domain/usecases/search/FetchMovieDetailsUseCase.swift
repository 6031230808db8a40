import CoreDomain

struct FetchMovieDetailsUseCase: Sendable {
    let diary: any DiaryRepository
    let online: any OnlineMoviesRepository
    let keys: any KeyStore

    /// `cached` gets what is stored at once, to show while TMDB is asked.
    func execute(
        _ id: Int,
        isOffline: Bool = false,
        cached: @Sendable (MovieDetails) async -> Void = { _ in }
    ) async -> Result<MovieDetails, MoviesError> {
        await .catching {
            var details = MovieDetails(history: try await diary.history(of: id).get())
            guard !isOffline, let key = try await keys.key().get() else { return details }
            await cached(details)
            if case .failure(let problem) = await online.fetchDetails(
                of: details.history.movie,
                key: key
            ) {
                details.problem = problem
            }
            return MovieDetails(
                history: try await diary.history(of: id).get(),
                problem: details.problem
            )
        }
    }
}
