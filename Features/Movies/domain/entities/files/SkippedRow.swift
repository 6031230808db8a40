/// A row that an import left out in whole or in part, and why.
struct SkippedRow: Equatable, Sendable {
    enum Position: Equatable, Sendable {
        case line(Int, title: String = "")
        /// An element of a JSON array, counted from 1.
        case record(Int)
        case wholeFile
    }

    /// A value that a row can get wrong.
    enum Field: Sendable {
        case title, year, date, rating, votes, runtime, score, imdbID, tmdbID
    }

    enum Reason: Error, Equatable {
        case notAFilm(type: String)
        case unknownType(String)
        /// Its type does not say so, but it is about a series.
        case episode
        /// The film was neither seen to its end nor put on a watchlist.
        case notSeen
        case noTitle
        case unreadable(Field, value: String)
        /// The row's cells do not fit the header.
        case malformed
        /// The value is the JSON reader's explanation.
        case badRecord(String)
        /// It stands for all the rows of a data set that have this type.
        case rowsOfType(String, count: Int)
    }

    let reason: Reason
    /// The file's name without its folder, which is the same for every row.
    let fileName: String
    let position: Position

    init(_ reason: Reason, file path: String, at position: Position) {
        self.reason = reason
        self.fileName = String(path.split(separator: "/").last ?? "")
        self.position = position
    }

    /// Whether the row could not be read, as against being read and not wanted.
    var isUnreadable: Bool {
        switch reason {
        case .notAFilm, .unknownType, .episode, .notSeen, .rowsOfType: false
        case .noTitle, .unreadable, .malformed, .badRecord: true
        }
    }
}
