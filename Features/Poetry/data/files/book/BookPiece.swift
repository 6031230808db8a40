/// What stands under one title in a book: a poem, or else a preface or some notes.
struct BookPiece {
    /// This is `nil` for a poem that has only a numeral, or nothing.
    var title: BookHeading?
    /// The headings above the title, which may name a group of poems or their poet.
    var headingsAbove: [BookHeading] = []
    var paragraphs: [BookParagraph] = []
    /// The number of blank lines above the title.
    var gap = 0
    var isNumbered = false

    var kind: BookHeading.Kind { title?.kind ?? .title }

    /// The text, with one blank line between stanzas and without the editor's marks.
    var lines: [String] {
        let trailingOrnaments = paragraphs.reversed().prefix(while: \.isOrnament)
        var lines: [String] = []
        for paragraph in paragraphs.dropLast(trailingOrnaments.count).drop(while: \.isOrnament) {
            if paragraph.gap > 0, !lines.isEmpty {
                lines.append("")
            }
            lines += paragraph.lines.map(BookLine.withoutEditorsMarks)
        }
        return lines[...].dedented
    }
}
