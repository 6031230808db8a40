/// A poet in the library.
struct Shelf: Equatable, Sendable {
    /// The name that the built-in poems go by.
    static let builtInPoet = "Satchel"

    let poet: String
    let count: Int
}

extension [Shelf] {
    var poemCount: Int { reduce(0) { $0 + $1.count } }
    /// Whether the user has yet to bring in poems of their own.
    var isOnlyBuiltIn: Bool { allSatisfy { $0.poet == Shelf.builtInPoet } }
}
