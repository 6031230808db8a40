/// Some headings in a row, and the text from there to the next heading.
///
///     SONGS OF THE KITCHEN
///
///     I
///
///     THE KETTLE
///
///     The kettle hums at six,
struct BookSection {
    var headings: [BookHeading] = []
    var body: [BookParagraph] = []

    /// The number of blank lines above the section.
    var gap: Int { headings.map(\.gap).max() ?? body.first?.gap ?? 0 }
    var isInVerse: Bool { body.isMostlyVerse }

    /// The index of the heading that numbers the text. Any earlier numeral is a whole group's.
    var numeralIndex: Int? { headings.lastIndex { $0.numeral != nil } }

    /// Divides a book's paragraphs at its headings, and at any gap that is too wide for stanzas.
    static func sections(of paragraphs: ArraySlice<BookParagraph>, contents: Contents) -> [Self] {
        var sections: [BookSection] = []
        var current = BookSection()
        var headings: [BookHeading] = []
        var highestNumeral = 0

        for index in paragraphs.indices {
            let paragraph = paragraphs[index]
            let next = paragraphs[(index + 1)...].first
            let heading = BookHeading(
                paragraph,
                above: next,
                contents: contents,
                highestNumeral: highestNumeral
            )
            if let heading {
                highestNumeral = max(highestNumeral, heading.numeral?.value ?? 0)
                headings.append(heading)
                continue
            }

            let standsApart = paragraph.gap >= BookHeading.wideGap && !paragraph.followsAside
            if !headings.isEmpty || standsApart {
                current.body += takeClosingLines(from: &headings, above: paragraph)
                sections.append(current)
                current = BookSection(headings: headings)
                headings = []
            }
            current.body.append(paragraph)
        }

        current.body += takeClosingLines(from: &headings, above: nil)
        sections.append(current)
        return sections.filter { !$0.body.isEmpty }
    }

    /// A poet's name or a date under a poem looks like a heading, but stands nearer to the poem
    /// than the next title does.
    private static func takeClosingLines(
        from headings: inout [BookHeading],
        above text: BookParagraph?
    ) -> [BookParagraph] {
        let widestGap = headings.map(\.gap).max() ?? 0
        let headsNothing = text.map { $0.gap >= BookHeading.wideGap && widestGap == 1 } ?? true
        let gapOfTitle = headsNothing ? BookHeading.wideGap : min(widestGap, BookHeading.wideGap)

        let closing = headings.dropLast(headsNothing ? 0 : 1).prefix { heading in
            let isDate = heading.gap == 1 && heading.words.contains(/\b1\d{3}\W*$/)
            return heading.kind == .title && (heading.gap < gapOfTitle || isDate)
        }
        headings.removeFirst(closing.count)
        return closing.map(\.paragraph)
    }
}

extension [BookParagraph] {
    var lineCount: Int { map(\.lines.count).reduce(0, +) }

    var isMostlyVerse: Bool {
        let verse = filter { !$0.isProse && !$0.hasPageNumbers }
        return verse.lineCount * 2 > lineCount
    }
}
