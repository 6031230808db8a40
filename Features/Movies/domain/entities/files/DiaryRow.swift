import CoreDomain

/// What one row of an imported file says about a film.
struct DiaryRow: Equatable, Sendable {
    /// The film's place on a named list.
    struct Listing: Equatable, Sendable {
        let listName: String
        var listDescription = ""
        let position: Int
        var note = ""
    }

    var facts: MovieFacts
    var watchlistedOn: CalendarDay?
    var rating: Rating?
    var ratedOn: CalendarDay?
    var viewings: [Viewing] = []
    var listings: [Listing] = []
    /// The film was seen, whether or not the row tells of a viewing.
    var isWatched = false
    /// It is from the app's own JSON, which also restores what the user has removed since.
    var isFromBackup = false
    /// Its file gives no years at all. In any other, a missing year means an unreleased film.
    var mayBeOfAnyYear = false

    /// Whether it says nothing but that the film is on some lists.
    var isOnlyListed: Bool {
        !listings.isEmpty && watchlistedOn == nil && rating == nil && viewings.isEmpty && !isWatched
    }
}
