/// Chooses a film from the watchlist at random.
struct PickFromWatchlistUseCase: Sendable {
    let diary: any DiaryRepository

    func execute() async -> Result<History, MoviesError> {
        await diary.all().flatMap { histories in
            guard let pick = histories.filter(\.isOnWatchlist).randomElement() else {
                return .failure(.emptyWatchlist)
            }
            return .success(pick)
        }
    }
}
