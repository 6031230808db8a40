import CorePresentation

extension SkippedItem {
    static let formatAdvice =
        "Give text, Markdown, a fortune file, or CSV or JSON with title, author and lines."

    /// Where the item was and why it was skipped.
    var message: String {
        switch self {
        case .invalid(let place, let error):
            "\(place): \(error.message)"
        case .unreadable(let place, let reason), .notFetched(let place, let reason):
            reason.hasPrefix(place) ? reason : "\(place): \(reason)"
        }
    }

    var remedy: String {
        switch self {
        case .invalid(_, .noAuthor):
            "Name one with --author, or under Poet in the form."
        case .invalid(_, .tooLong):
            "Split it into shorter poems."
        default:
            Self.formatAdvice
        }
    }
}

extension Poem.ValidationError {
    var message: String {
        switch self {
        case .noText:
            "It has no lines."
        case .noAuthor:
            "It names no poet."
        case .tooLong:
            "It is over the limit of \(Poem.byteLimit.grouped) bytes for one poem."
        case .lineTooLong:
            "A line is over the limit of \(Poem.lineByteLimit.grouped) bytes."
        case .nameTooLong:
            "Its title or poet is over the limit of \(Poem.nameByteLimit.grouped) bytes."
        }
    }
}
