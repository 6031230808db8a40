/// A poem with its whole text.
///
///     let poem = try Poem(title: "Dusk", author: "John Clare", lines: ["One", "", "Two"])
///     poem.lineCount  // 3
struct Poem: Equatable, Sendable {
    let id: PoemID
    let title: String
    let author: String
    /// The lines, with line feeds between them. An empty line separates two stanzas.
    let text: String
    var isFavorite = false

    var lines: [String] {
        let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        return lines.map { String(Substring($0)) }
    }

    /// Stanza breaks count, because they take room on a screen.
    var lineCount: Int {
        let lineFeeds = text.utf8.count { $0 == UInt8(ascii: "\n") }
        return lineFeeds + 1
    }
}
