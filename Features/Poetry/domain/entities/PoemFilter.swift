/// What a random poem must be like. With nothing set, any poem will do.
struct PoemFilter: Equatable, Sendable {
    /// A poet's name, or part of one.
    var poet: String?
    var maxLines: Int?
    var favoritesOnly = false
}
