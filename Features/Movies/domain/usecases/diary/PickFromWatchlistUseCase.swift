struct PickFromWatchlistUseCase: Sendable {
    let diary: any DiaryRepository

    func execute() async -> Result<History, MoviesError> {
        await diary.all().flatMap {
            $0.filter(\.isOnWatchlist).randomElement().map(Result.success)
                ?? .failure(.emptyWatchlist)
        }
    }
}
