/// Returns the films of one of the user's lists, in that list's order.
struct ListShelfUseCase: Sendable {
    let diary: any DiaryRepository

    func execute(_ shelf: Shelf) async -> Result<[History], MoviesError> {
        await diary.all().map { films(on: shelf, among: $0) }
    }

    private func films(on shelf: Shelf, among histories: [History]) -> [History] {
        switch shelf {
        case .watchlist:
            return histories.filter(\.isOnWatchlist).sorted { one, other in
                other.watchlistedOn.isBefore(one.watchlistedOn)
            }
        case .watched:
            return histories.watched.sorted { one, other in
                other.lastSeen.isBefore(one.lastSeen)
            }
        case .ratings:
            let rated = histories.filter { $0.rating != nil }
            return rated.sorted { one, other in
                (one.rating?.halves ?? 0) > (other.rating?.halves ?? 0)
            }
        }
    }
}
