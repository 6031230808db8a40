/// Chooses a film at random.
struct PickMovieUseCase: Sendable {
    let browseMovies: BrowseMoviesUseCase

    /// Chooses among all the films that pass the filter.
    func execute(_ filter: MovieFilter) async -> Result<History, MoviesError> {
        await browseMovies.execute(filter, order: .random, limit: 1).flatMap { histories in
            if let pick = histories.first {
                return .success(pick)
            }
            let isWholeWatchlist = filter == MovieFilter(scope: .watchlist)
            return .failure(isWholeWatchlist ? .emptyWatchlist : .nothingToPick)
        }
    }
}
