import CoreDomain

/// Puts films on the watchlist, or takes them off.
struct SetWatchlistUseCase: Sendable {
    let diary: any DiaryRepository
    let time: any TimeSource

    func execute(_ movieIDs: [Int], isOnWatchlist: Bool) async -> Result<[History], MoviesError> {
        await diary.write(as: { .changedWatchlist(of: $0) }) { stores in
            try movieIDs.map { id in
                try stores.updateHistory(of: id) { history in
                    if isOnWatchlist {
                        history.watchlistedOn = history.watchlistedOn ?? time.today
                    } else if history.isOnWatchlist {
                        history.leaveWatchlist(on: time.today)
                    } else {
                        throw MoviesError.notOnWatchlist(history.movie)
                    }
                }
            }
        }
    }
}

extension MoviesAction {
    /// The action that has left these films all on the watchlist, or all off it.
    static func changedWatchlist(of histories: [History]) -> MoviesAction {
        let movies = histories.map(\.movie)
        let areOnWatchlist = histories.allSatisfy(\.isOnWatchlist)
        return areOnWatchlist ? .addedToWatchlist(movies) : .removedFromWatchlist(movies)
    }
}
