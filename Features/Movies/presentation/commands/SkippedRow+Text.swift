import CorePresentation

extension SkippedRow: JSONConvertible {
    /// This much of a bad value is enough to recognise it.
    private static let longestQuotedValue = 40

    var json: JSON { ["reason": text] }

    /// The place and the reason, such as `diary.csv line 7 (Alien): '44360' is not a date`.
    var text: String { "\(place): \(explanation)" }

    private var place: String {
        switch position {
        case .line(let number, title: ""): "\(fileName) line \(number)"
        case .line(let number, let title): "\(fileName) line \(number) (\(title))"
        case .record(let number): "\(fileName) record \(number)"
        case .wholeFile: fileName
        }
    }

    private var explanation: String {
        switch reason {
        case .notAFilm(let type):
            "not a film, but \(type)"
        case .unknownType(let type):
            "'\(type)' is no known type of film; if it is one, change it to Movie"
        case .episode:
            "not a film, but part of a series"
        case .notSeen:
            "neither watched nor on a watchlist"
        case .noTitle:
            "it has no title"
        case .unreadable(let field, let value):
            "'\(value.prefix(Self.longestQuotedValue))' is not a \(Self.name(of: field))"
        case .malformed:
            "its cells do not fit the header"
        case .badRecord(let explanation):
            explanation
        case .rowsOfType(let type, let count):
            "\(count.counting("row")) of type \(type)"
        }
    }

    private static func name(of field: Field) -> String {
        switch field {
        case .title: "title"
        case .year: "year"
        case .date: "date"
        case .rating: "rating"
        case .votes: "number of votes"
        case .runtime: "runtime"
        case .score: "score out of 10"
        case .imdbID: "valid IMDb id"
        case .tmdbID: "valid TMDB id"
        }
    }
}
