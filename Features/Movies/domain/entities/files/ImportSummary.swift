/// What an import of a diary or a catalogue did.
struct ImportSummary: Equatable, Sendable {
    /// What a diary gained.
    struct Gain: Equatable, Sendable {
        /// The films of which something was new.
        var films = 0
        /// The films of which nothing was new.
        var knownFilms = 0
        var watched = 0
        var viewings = 0
        var ratings = 0
        var watchlist = 0
        /// The named lists that gained a film, and how many they gained in all.
        var lists = 0
        var listEntries = 0
        /// The new lists that have no film.
        var emptyLists = 0

        mutating func countChange(from old: History, to new: History) {
            if old == new {
                knownFilms += 1
            } else {
                films += 1
            }
            viewings += new.loggedViewingCount - old.loggedViewingCount
            if old.rating != new.rating {
                ratings += 1
            }
            if old.isOnWatchlist != new.isOnWatchlist {
                watchlist += 1
            }
        }
    }

    /// This is `nil` for a catalogue.
    var gain: Gain?
    /// The number of rows that told something new.
    var imported = 0
    /// The number of rows that told nothing new.
    var duplicates = 0
    /// The number of films that got their popularity from IMDb.
    var ranked = 0
    /// The number of films that had too many namesakes to be compared with them all.
    var partlyCompared = 0
    var skipped: [SkippedRow] = []
    /// Rows that were kept without their unreadable rating.
    var unrated: [SkippedRow] = []
    /// Rows that were kept without an unreadable runtime, score or id.
    var incomplete: [SkippedRow] = []
    /// The number of further such values, which a very large file has too many of to list.
    var unlistedIncomplete = 0
    var unusedColumns: [UnusedColumn] = []
    /// Films that rows without a year were taken for.
    var matchedByTitle: [Movie] = []
    /// Films that are known only by an id, or only by a title.
    var unidentified: [Movie] = []
    /// Films that were kept apart, because several have their name and year.
    var ambiguous: [Movie] = []
    /// Films of which something was left out, because the user had removed it.
    var leftOut: [Movie] = []
    /// Files of the folder that were not read.
    var unread: [String] = []
}
