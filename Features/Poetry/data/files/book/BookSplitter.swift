/// Joins a book's sections into pieces, by deciding which headings start a new one.
struct BookSplitter {
    private let sections: [BookSection]
    private let contents: Contents
    private let spacing: BookSpacing
    private let titlePage: TitlePage
    private let numberedStarts: Set<Int>
    /// For each section, the key of the first later heading that the contents list.
    private let nextListedKeys: [String?]

    init(
        sections: [BookSection],
        contents: Contents,
        spacing: BookSpacing,
        titlePage: TitlePage,
        numberedStarts: Set<Int>
    ) {
        self.sections = sections
        self.contents = contents
        self.spacing = spacing
        self.titlePage = titlePage
        self.numberedStarts = numberedStarts

        var keys: [String?] = []
        var nextKey: String?
        for section in sections.reversed() {
            keys.append(nextKey)
            nextKey = section.headings.map(\.key).first(where: contents.lists) ?? nextKey
        }
        nextListedKeys = keys.reversed()
    }

    func pieces() -> [BookPiece] {
        var pieces: [BookPiece] = []
        for (index, section) in sections.enumerated() {
            if let piece = newPiece(at: index, after: pieces.last) {
                pieces.append(piece)
            } else {
                pieces[pieces.count - 1].paragraphs +=
                    section.headings.map(\.paragraph) + section.body
            }
        }
        return pieces
    }

    /// Returns `nil` if the section goes on with the current piece.
    private func newPiece(at index: Int, after current: BookPiece?) -> BookPiece? {
        let section = sections[index]
        if let notes = section.headings.firstIndex(where: { $0.kind == .notes || $0.kind == .end }),
            !section.headings[notes...].contains(where: isListedTitle)
        {
            return piece(of: section, titledAt: notes)
        }
        if numberedStarts.contains(index) {
            return numberedPiece(of: section)
        }

        let finder = TitleFinder(contents: contents, spacing: spacing, titlePage: titlePage)
        let nextHeading = sections[(index + 1)...].first?.headings.first
        let titleIndex = finder.titleIndex(in: section.headings, next: nextHeading)
        let piece = piece(of: section, titledAt: titleIndex)
        guard let current else { return piece }
        guard let title = piece.title else {
            return startsUntitledPiece(section, after: current) ? piece : nil
        }
        return startsPiece(title, at: index, after: current) ? piece : nil
    }

    private func startsPiece(_ title: BookHeading, at index: Int, after current: BookPiece) -> Bool
    {
        let gap = sections[index].gap
        let isRoomy = gap > spacing.stanzaGap || !spacing.setsTitlesApart
        let isNextInContents =
            current.title.map { contents.lists(title.key, straightAfter: $0.key) } ?? false
        if isNextInContents || (isRoomy && contents.lists(title.key)) {
            return true
        }
        if current.kind != .title, current.kind != .part, title.key.count > 1 {
            return gap >= min(spacing.titleGap, current.gap)
        }

        // The contents go straight from this poem to the next, so what lies between is its parts.
        if let currentKey = current.title?.key, let nextKey = nextListedKeys[index],
            contents.lists(nextKey, straightAfter: currentKey), title.kind == .title
        {
            return false
        }
        return spacing.isRoomy(gap, afterPoemWith: current.gap) && !spacing.isSpeaker(title)
    }

    /// Verse that stands as far apart as titles do is a poem, even without one.
    private func startsUntitledPiece(_ section: BookSection, after current: BookPiece) -> Bool {
        guard section.headings.isEmpty else {
            return current.kind == .preface && section.isInVerse
        }
        guard current.kind != .notes, section.gap > spacing.stanzaGap else { return false }

        // Inside a poem with a heading, a gap that is only just wide may follow its motto.
        let isAmongUntitled = current.title == nil && !current.isNumbered
        return section.gap >= spacing.titleGap
            && (isAmongUntitled || section.gap > BookHeading.wideGap)
    }

    private func isListedTitle(_ heading: BookHeading) -> Bool {
        heading.kind == .title && contents.lists(heading.key) && heading.gap >= BookHeading.wideGap
    }

    private func piece(of section: BookSection, titledAt titleIndex: Int?) -> BookPiece {
        guard let titleIndex else {
            let parts = section.headings.filter { !titlePage.has($0) }
            return BookPiece(paragraphs: parts.map(\.paragraph) + section.body, gap: section.gap)
        }

        let title = section.headings[titleIndex]
        let below = section.headings[(titleIndex + 1)...].filter { heading in
            !titlePage.isTitle(title) || !titlePage.namesPoet(heading)
        }
        return BookPiece(
            title: title,
            headingsAbove: Array(section.headings[..<titleIndex]),
            paragraphs: below.map(\.paragraph) + section.body,
            gap: title.gap > spacing.stanzaGap ? title.gap : section.gap
        )
    }

    /// The title stands beside the numeral or below it. A second numeral starts the poem's parts.
    private func numberedPiece(of section: BookSection) -> BookPiece {
        let headings = section.headings
        let innermost = section.numeralIndex ?? 0
        let firstNumeral = headings.firstIndex { $0.numeral != nil } ?? innermost
        let start = headings[innermost].gap > spacing.stanzaGap ? innermost : firstNumeral

        let fromNumeral = headings[start...]
        let titleIndex = fromNumeral.prefix(2).firstIndex {
            $0.kind == .title || $0.kind == .preface
        }
        var piece = piece(of: section, titledAt: titleIndex ?? start)
        piece.title = titleIndex.map { headings[$0] }
        piece.gap = section.gap
        piece.isNumbered = true
        return piece
    }
}
