import CoreDomain

/// A poet in the library.
struct Poet: Equatable, Sendable {
    /// The name that the built-in poems go by.
    static let builtInName = AppName.title
    /// The name of a poet whom a collection does not name. It is stored, so it cannot be reworded.
    static let unknownName = "Anonymous"

    let name: String
    let poemCount: Int
}

extension [Poet] {
    var poemCount: Int { map(\.poemCount).reduce(0, +) }

    /// Whether the user has yet to bring in poems of their own.
    var isOnlyBuiltIn: Bool { allSatisfy { $0.name == Poet.builtInName } }
}
