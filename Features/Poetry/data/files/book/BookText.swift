import CoreDomain

/// Splits a book into its poems.
///
/// Each step has a type of its own, and reads the book once:
///
/// 1. `ParagraphReader` finds the paragraphs, and `Contents` reads the contents page.
/// 2. `BookSection` divides the text at everything that looks like a heading.
/// 3. `BookSpacing` and `NumberingJudge` learn how this book marks the start of a poem.
/// 4. `BookSplitter` joins the sections into pieces, and `PoemSelector` keeps the poems. It leaves
///    out what `NotesFinder` and `PublishersPages` recognise.
/// 5. `AnthologyCredits` finds each poem's poet.
struct BookText {
    /// The name that Project Gutenberg gives as the author of an anthology.
    static let variousPoets = "Various"

    /// A record names its poet only in an anthology.
    private(set) var records: [PoemDTO] = []
    /// The headings of what was left out, such as `Preface`.
    private(set) var leftOut: [String] = []
    let hasContents: Bool
    let setsTitlesApart: Bool
    private(set) var isAnthology = false
    private(set) var titledCount = 0

    init(lines: ArraySlice<String>, header: PoemHeader, rule: SplitRule) {
        let paragraphs = Self.markingStart(of: ParagraphReader.paragraphs(in: lines))
        let contents = Contents(in: paragraphs)
        let titlePage = TitlePage(header)
        let frontPages = BookSection.sections(
            of: paragraphs[..<contents.range.lowerBound],
            contents: contents
        )
        let text = Self.markingStart(of: Array(paragraphs[contents.range.upperBound...]))

        // A poem that stands before the contents, as a dedication may, is listed in them.
        let frontPoems = frontPages.filter { page in
            let isListed = page.headings.contains { heading in
                contents.lists(heading.key) && !titlePage.has(heading)
            }
            return isListed && !page.body.contains(where: TitlePage.isImprint)
        }
        let sections = frontPoems + BookSection.sections(of: text[...], contents: contents)
        let spacing = BookSpacing(of: sections)
        hasContents = !contents.isEmpty
        setsTitlesApart = spacing.setsTitlesApart

        let judge = NumberingJudge(
            sections: sections,
            contents: contents,
            spacing: spacing,
            titlePage: titlePage
        )
        let splitter = BookSplitter(
            sections: sections,
            contents: contents,
            spacing: spacing,
            titlePage: titlePage,
            numberedStarts: judge.poemStarts(by: rule)
        )
        let pieces = splitter.pieces()
        let selector = PoemSelector(contents: contents, titlePage: titlePage)
        let poemIndices = selector.poemIndices(in: pieces)

        addRecords(of: poemIndices.map { pieces[$0] }, contents: contents, header: header)

        let headings = frontPages.compactMap(\.headings.last) + pieces.compactMap(\.title)
        let poemTitles = poemIndices.compactMap { pieces[$0].title }
        leftOut = Self.titles(of: headings.filter { !titlePage.has($0) }, without: poemTitles)
    }

    /// Gives each title once, so the heading of a note on a poem is not reported as a lost poem.
    private static func titles(of headings: [BookHeading], without kept: [BookHeading]) -> [String]
    {
        var seenKeys = Set(kept.map(\.key))
        let others = headings.filter { seenKeys.insert($0.key).inserted }
        return others.map { TitleText.title(from: $0.paragraph.text) }
    }

    private mutating func addRecords(of poems: [BookPiece], contents: Contents, header: PoemHeader)
    {
        let bookPoet = header.author == Self.variousPoets ? nil : header.author
        let credited = AnthologyCredits(bookPoet: bookPoet).credit(poems)
        isAnthology = credited.contains { $0.poet != nil }
        titledCount = credited.count { $0.title != nil }

        records = credited.map { poem in
            let lines = poem.piece.lines
            let title = poem.title.map { Self.title(from: $0, contents: contents) }
            return PoemDTO(
                title: title ?? Self.title(fromFirstLineOf: lines),
                author: poem.poet,
                lines: lines
            )
        }
    }

    /// A heading in capitals takes its spelling from the contents.
    private static func title(from words: String, contents: Contents) -> String {
        let listed =
            BookLine.isInCapitals(words) ? contents.title(for: TitleText.key(of: words)) : nil
        return TitleText.title(from: listed ?? words)
    }

    /// A first line is a title without the comma or dash that led on to the second.
    private static func title(fromFirstLineOf lines: [String]) -> String? {
        guard var line = lines.first?.replacing("_", with: "").trimmed,
            line.utf8.count <= Poem.nameByteLimit
        else {
            return nil
        }
        while line.last.map(" ,;:-—".contains) == true {
            line.removeLast()
        }
        return line
    }

    /// The top of the text counts as a wide gap, however many blank lines the file has there.
    private static func markingStart(of paragraphs: [BookParagraph]) -> [BookParagraph] {
        guard var first = paragraphs.first else { return [] }

        first.gap = max(first.gap, BookHeading.wideGap)
        return [first] + paragraphs.dropFirst()
    }
}
