/// One of the lists on the screen of the user's own films. The raw value is its title.
enum LibraryTab: String, CaseIterable, Sendable {
    case watchlist = "Watchlist"
    case diary = "Diary"
    case watched = "Watched"
    case ratings = "Ratings"

    /// This is `nil` for the diary, which lists viewings and not films.
    var shelf: Shelf? {
        switch self {
        case .watchlist: .watchlist
        case .diary: nil
        case .watched: .watched
        case .ratings: .ratings
        }
    }
}
