/// A line of verse in which the words of a search stand out.
struct HighlightedLine {
    /// A stretch of the line that either stands out or does not.
    struct Span {
        let text: String
        let isMatch: Bool
    }

    private(set) var spans: [Span]

    init(_ excerpt: Excerpt?) {
        let parts = excerpt?.parts ?? []
        spans = parts.map { part in Span(text: part.text, isMatch: part.isMatch) }
    }

    var isEmpty: Bool { spans.isEmpty }
    var text: String { spans.map(\.text).joined() }

    /// Returns the line from a word that starts at most `count` characters before its first match.
    func keeping(charactersBeforeMatch count: Int) -> HighlightedLine {
        guard spans.count > 1, let opening = spans.first else { return self }
        guard !opening.isMatch, opening.text.count > count else { return self }

        let wholeWords = opening.text.suffix(count).drop { $0 != " " }.dropFirst()
        var line = self
        line.spans[0] = Span(text: "…" + wholeWords, isMatch: false)
        return line
    }
}
