/// A part of the library, as the user asks for it.
struct PoemScope: Hashable, Sendable {
    static let wholeLibrary = PoemScope()
    static let favorites = PoemScope(favoritesOnly: true)

    /// A poet's name, or part of one.
    var poet: String?
    var favoritesOnly = false
    var book: Book?
}

/// A part of the library with its poets named exactly, so that an adapter has nothing to decide.
struct PoemSubset: Equatable, Sendable {
    static let wholeLibrary = PoemSubset()

    /// `nil` stands for every poet.
    var poets: [String]?
    var favoritesOnly = false
    var book: Book?
}
