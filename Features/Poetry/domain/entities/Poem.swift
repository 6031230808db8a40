/// A poem with its whole text.
///
///     let poem = try Poem(title: "Dusk", author: "John Clare", lines: ["One", "", "Two"])
///     poem.lineCount  // 3
struct Poem: Equatable, Sendable {
    /// This stays the same when the title or the poet is corrected.
    let id: PoemID
    var title: String
    var author: String
    /// The lines, with line feeds between them. An empty line separates two stanzas.
    let text: String
    var isFavorite = false
    var place: BookPlace?

    var lines: [String] {
        let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        return lines.map { String(Substring($0)) }
    }

    /// Stanza breaks count, because they take room on a screen.
    var lineCount: Int {
        let lineFeeds = text.utf8.count { $0 == UInt8(ascii: "\n") }
        return lineFeeds + 1
    }

    /// The index in `lines` of each line of verse, which is each line that is not empty.
    var verseIndices: [Int] {
        let lines = lines
        return lines.indices.filter { !lines[$0].isEmpty }
    }

    /// Whether the title only repeats the first line, apart from the punctuation at its end.
    var goesByFirstLine: Bool {
        let firstLine = text.prefix { $0 != "\n" }
        let words = firstLine.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        return words.hasPrefix(title) && words.dropFirst(title.count).allSatisfy(" ,;:-—".contains)
    }

    var listing: PoemListing {
        PoemListing(
            id: id,
            title: title,
            author: author,
            lineCount: lineCount,
            isFavorite: isFavorite
        )
    }
}
