struct ListShelfUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ shelf: Shelf) async -> Result<[History], MoviesError> {
        await diary.all().map { all in
            switch shelf {
            case .watchlist:
                all.filter(\.isOnWatchlist).sorted { $1.watchlistedOn.isBefore($0.watchlistedOn) }
            case .watched: all.watched.sorted { $1.lastSeen.isBefore($0.lastSeen) }
            case .ratings:
                all.filter { $0.rating != nil }.sorted {
                    $0.rating?.halves ?? 0 > $1.rating?.halves ?? 0
                }
            }
        }
    }
}
