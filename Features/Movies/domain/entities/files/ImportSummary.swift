struct ImportSummary: Equatable, Sendable {
    /// Rows that were left out, and why.
    struct Skip: Equatable, Sendable {
        enum Reason: Error, Equatable {
            case notAFilm(type: String)
            case unknownType(String)
            case noTitle
            case unreadable(field: String, value: String)
            case malformed
            case badRecord(String)
            /// All the rows of a data set that have this type.
            case rowsOfType(String, count: Int)

            /// The row could not be read, as against being read and not wanted.
            var isMisreading: Bool {
                switch self {
                case .notAFilm, .unknownType, .rowsOfType: false
                case .noTitle, .unreadable, .malformed, .badRecord: true
                }
            }
        }

        /// Where in the file, such as `diary.csv line 7 (Alien)`.
        let place: String
        let reason: Reason
    }

    /// What a diary gained.
    struct Gain: Equatable, Sendable {
        /// The films of which something was new, and the others.
        var films = 0, knownFilms = 0
        var watched = 0, viewings = 0, ratings = 0, watchlist = 0

        mutating func count(from old: History, to new: History) {
            if old == new { knownFilms += 1 } else { films += 1 }
            viewings += new.viewings.count { !$0.isBlank } - old.viewings.count { !$0.isBlank }
            if old.rating != new.rating { ratings += 1 }
            if old.isOnWatchlist != new.isOnWatchlist { watchlist += 1 }
        }
    }

    /// `nil` for a catalogue.
    var gain: Gain?
    var imported = 0
    var duplicates = 0
    /// Films that got their popularity from IMDb.
    var rated = 0
    var skipped: [Skip] = []
    /// Rows that were kept without their unreadable rating.
    var unrated: [Skip] = []
    /// Films that were kept apart, because several have their name and year.
    var ambiguous: [Movie] = []
    /// Films of which something was left out, because the user had removed it.
    var leftOut: [Movie] = []
    var unread: [String] = []
}
