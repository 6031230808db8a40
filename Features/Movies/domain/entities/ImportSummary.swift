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

    var imported = 0
    var duplicates = 0
    /// Films that got their popularity from IMDb.
    var rated = 0
    var skipped: [Skip] = []
    /// Films that were kept apart, because several have their name and year.
    var ambiguous: [Movie] = []
    var unread: [String] = []
}
