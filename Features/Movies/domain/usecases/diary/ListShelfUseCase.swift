/// One of the user's lists of films.
enum Shelf: CaseIterable, Sendable {
    /// The last added first.
    case watchlist
    /// The last seen first.
    case watched
    /// The best first.
    case ratings
}

struct ListShelfUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ shelf: Shelf) async -> Result<[History], MoviesError> {
        await diary.all().map { all in
            switch shelf {
            case .watchlist: all.filter(\.isOnWatchlist).sorted { $1.watchlistedOn.isBefore($0.watchlistedOn) }
            case .watched: all.watched.sorted { $1.lastSeen.isBefore($0.lastSeen) }
            case .ratings: all.filter { $0.rating != nil }.sorted { $0.rating?.halves ?? 0 > $1.rating?.halves ?? 0 }
            }
        }
    }
}
