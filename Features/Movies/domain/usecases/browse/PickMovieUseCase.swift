import CoreDomain

/// Chooses a film at random.
struct PickMovieUseCase: Sendable {
    let browseMovies: BrowseMoviesUseCase

    /// Chooses among all the films that pass the filter.
    func execute(_ filter: MovieFilter) async -> Result<History, MoviesError> {
        let one = PageRequest(size: 1)
        return await browseMovies.execute(filter, order: .random, page: one).flatMap { page in
            if let pick = page.items.first {
                return .success(pick)
            }
            let isWholeWatchlist = filter == MovieFilter(scope: .watchlist)
            return .failure(isWholeWatchlist ? .emptyWatchlist : .nothingToPick)
        }
    }
}
