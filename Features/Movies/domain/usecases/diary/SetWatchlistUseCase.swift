import CoreDomain

/// Puts a film on the watchlist, or takes it off.
struct SetWatchlistUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(_ movieID: Int, isOnWatchlist: Bool) async -> Result<History, MoviesError> {
        await diary.update(movieID) { history throws(MoviesError) in
            if isOnWatchlist {
                history.watchlistedOn = history.watchlistedOn ?? time.today
            } else {
                guard history.isOnWatchlist else { throw .notOnWatchlist(history.movie) }
                history.leaveWatchlist(on: time.today)
            }
        }
    }
}
