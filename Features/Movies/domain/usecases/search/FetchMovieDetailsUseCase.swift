import CoreDomain

/// Returns a film with its history, after asking TMDB for more facts if there is a key.
struct FetchMovieDetailsUseCase: Sendable {
    let diary: any DiaryRepository
    let online: any OnlineMoviesRepository
    let keys: any KeyStore

    /// `onCached` gets what is stored at once, to show while TMDB is asked.
    func execute(
        _ movieID: Int,
        isOffline: Bool = false,
        onCached: @Sendable (MovieDetails) async -> Void = { _ in }
    ) async -> Result<MovieDetails, MoviesError> {
        await .catching {
            let stored = MovieDetails(history: try await diary.history(of: movieID).get())
            guard !isOffline, let key = try await keys.key().get() else { return stored }
            await onCached(stored)

            let fetch = await online.fetchDetails(of: stored.history.movie, key: key)
            var fresh = MovieDetails(history: try await diary.history(of: movieID).get())
            if case .failure(let error) = fetch {
                fresh.problem = error
            }
            return fresh
        }
    }
}
