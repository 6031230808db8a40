/// A poem as a list shows it, without its text.
struct PoemListing: Equatable, Sendable {
    let id: PoemID
    let title: String
    let author: String
    let lineCount: Int
    let isFavorite: Bool
    /// After a search, the line that matched, or else the first.
    var excerpt: Excerpt?
}

struct Excerpt: Equatable, Sendable {
    struct Part: Equatable, Sendable {
        var text: String
        let isMatch: Bool
    }

    /// The index among the poem's lines.
    let line: Int
    let parts: [Part]

    var text: String { parts.map(\.text).joined() }
}
