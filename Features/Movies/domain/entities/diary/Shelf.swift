/// One of the user's lists of films.
enum Shelf: CaseIterable, Sendable {
    /// The last added first.
    case watchlist
    /// The last seen first.
    case watched
    /// The best first.
    case ratings
}
