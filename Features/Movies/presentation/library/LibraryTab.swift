enum LibraryTab: String, CaseIterable, Sendable {
    case watchlist = "Watchlist"
    case diary = "Diary"
    case watched = "Watched"
    case ratings = "Ratings"

    /// `nil` for the diary, which lists viewings and not films.
    var shelf: Shelf? {
        switch self {
        case .watchlist: .watchlist
        case .diary: nil
        case .watched: .watched
        case .ratings: .ratings
        }
    }

    func moved(by step: Int) -> LibraryTab {
        let all = Self.allCases
        return all[((all.firstIndex(of: self) ?? 0) + step + all.count) % all.count]
    }
}
