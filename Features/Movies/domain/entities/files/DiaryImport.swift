import CoreDomain

/// What the user asks to import.
struct DiaryImport: Equatable, Sendable {
    /// What a bare list of films can stand for.
    enum List: String, CaseIterable, Sendable {
        case watchlist, watched
        /// Its dates are those of viewings.
        case diary
        /// It becomes a named list.
        case list
    }

    var path: String
    var list: List?
    var dateOrder: DateOrder?
    var ratingScale: RatingScale?
}
