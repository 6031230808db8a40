/// Why something about a tag was refused.
enum TagProblem: Equatable, Sendable {
    case invalidName(String)
    /// One transaction would have more than `Tag.mostOnOneTransaction`.
    case tooMany
    case unknown(String, nearest: String?)
}
