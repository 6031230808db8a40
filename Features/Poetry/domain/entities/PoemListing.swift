/// A poem as a list shows it, without its text.
struct PoemListing: Equatable, Identifiable, Sendable {
    let id: PoemID
    let title: String
    let author: String
    let lineCount: Int
    let isFavorite: Bool
    /// After a search, this is the line that matched, or else the first line.
    var excerpt: Excerpt?
}

/// A line of a poem, divided into the words that a search matched and the rest.
struct Excerpt: Equatable, Sendable {
    /// A stretch of the line that either matched or did not.
    struct Part: Equatable, Sendable {
        var text: String
        let isMatch: Bool
    }

    /// The index among the poem's lines.
    let lineIndex: Int
    let parts: [Part]

    var text: String { parts.map(\.text).joined() }
    var hasMatch: Bool { parts.contains(where: \.isMatch) }
}
