import CoreDomain

/// Puts a film on the watchlist, or takes it off.
struct SetWatchlistUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(_ movie: Int, isListed: Bool) async -> Result<History, MoviesError> {
        await diary.update(movie) { history throws(MoviesError) in
            guard isListed || history.isOnWatchlist else { throw .notOnWatchlist(history.movie) }
            guard isListed else { return history.leaveWatchlist(on: time.today) }
            history.watchlistedOn = history.watchlistedOn ?? time.today
        }
    }
}
