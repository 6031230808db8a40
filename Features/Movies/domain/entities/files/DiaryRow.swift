import CoreDomain

/// What one row of an imported file says about a film.
struct DiaryRow: Equatable, Sendable {
    var facts: MovieFacts
    var watchlistedOn: CalendarDay?
    var rating: Rating?
    var ratedOn: CalendarDay?
    var viewings: [Viewing] = []
    /// The film was seen, whether or not the row tells of a viewing.
    var isWatched = false
    /// It is from the app's own JSON, which also restores what the user has removed since.
    var isFromBackup = false
}
