/// The kinds of text file that hold poems.
enum TextFormat {
    case gutenberg(GutenbergText)
    case markdown
    case fortune
    case plain

    init(of lines: [String], path: String) {
        if let text = GutenbergText(lines) {
            self = .gutenberg(text)
        } else if ExportFormat(path: path) == .markdown || MarkdownText.looksLikeMarkdown(lines) {
            self = .markdown
        } else if lines.contains(where: FortuneText.isSeparator) {
            self = .fortune
        } else {
            self = .plain
        }
    }
}
