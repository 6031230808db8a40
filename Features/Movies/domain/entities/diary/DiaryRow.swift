import CoreDomain

/// What one row of an imported file says about a film.
struct DiaryRow: Equatable, Sendable {
    var facts: MovieFacts
    var watchlistedOn: CalendarDay?
    var rating: Rating?
    var ratedOn: CalendarDay?
    var viewings: [Viewing] = []
    /// It was seen, but the row tells of no viewing.
    var isWatched = false
}

/// What was read from a file or a folder.
struct DiaryFile: Equatable, Sendable {
    var rows: [DiaryRow] = []
    var skipped: [ImportSummary.Skip] = []
    /// Files of the folder that were not read.
    var unread: [String] = []
}

/// What the user asks to import.
struct DiaryImport: Equatable, Sendable {
    /// What a bare list of films can stand for.
    enum List: String, CaseIterable, Sendable { case watchlist, watched }

    var path: String
    var list: List?
    var dateOrder: DateOrder?
}
