/// Something that an import or a sync left out, with its place: a file, a record or a title.
enum SkippedItem: Equatable, Sendable {
    case invalid(String, Poem.ValidationError)
    case unreadable(String, reason: String)
    case notFetched(String, reason: String)

    /// Whether a later sync may get it.
    var isWorthRetrying: Bool {
        switch self {
        case .notFetched: true
        case .invalid, .unreadable: false
        }
    }
}
