/// A change to a tag wherever it is used.
enum TagAction: Equatable, Sendable {
    case renamed(String, to: String)
    case merged(String, into: String)
    case removed([String])
}
