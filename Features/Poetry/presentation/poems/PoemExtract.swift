/// The part of a poem that a side pane or a card has room for.
struct PoemExtract {
    /// This is more than the highest window shows, and spares it measuring a whole epic.
    private static let mostLines = 150
    /// A found line is shown with this many before it.
    private static let linesOfContext = 6

    let byline: String
    let text: String
    /// The index of the line that a search found, among the lines of `text`.
    let foundLine: Int?

    init(_ poem: Poem, excerpt: Excerpt? = nil) {
        let foundIndex = excerpt?.hasMatch == true ? excerpt?.lineIndex : nil
        let start = max(0, (foundIndex ?? 0) - Self.linesOfContext)
        let lines = poem.text.utf8.split(
            separator: UInt8(ascii: "\n"),
            maxSplits: start + Self.mostLines,
            omittingEmptySubsequences: false
        )
        let shown = lines.dropFirst(start).prefix(Self.mostLines).map { String(Substring($0)) }

        byline = "by \(poem.author)"
        text = shown.joined(separator: "\n")
        foundLine = foundIndex.map { $0 - start }
    }
}
