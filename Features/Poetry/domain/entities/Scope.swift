/// A part of the library. With nothing set it is the whole.
struct Scope: Hashable, Sendable {
    /// A poet's name, or part of one.
    var poet: String?
    var favoritesOnly = false
}
