/// A new title or poet for a poem. What is `nil` stays as it is.
struct PoemCorrection: Equatable, Sendable {
    var title: String?
    var author: String?
}
