import CoreDomain

/// The titles on a book's contents page.
///
///     CONTENTS
///                             PAGE
///       I. The Kettle . . . . .  1
///      II. The Back Gate  . . .  2
struct Contents {
    /// Two titles that stand next to each other.
    private struct Neighbors: Hashable {
        let first: String
        let second: String
    }

    /// The page is looked for among this many paragraphs, or in the first tenth of a large book.
    private static let paragraphsOfFrontPages = 80
    /// This many lines such as `PAGE` or `Part II` may stand between two entries.
    private static let mostStrayParagraphs = 4
    /// A paragraph with more lines than this, and no entry, is the book's text.
    private static let mostLinesInStrayParagraph = 3

    /// The paragraphs of the page, with its heading. This is empty in a book without one.
    private(set) var range = 0..<0
    private var titlesByKey: [String: String] = [:]
    private var neighbors: Set<Neighbors> = []
    private var lastKey = ""

    init(in paragraphs: [BookParagraph]) {
        let frontPages = paragraphs.prefix(max(Self.paragraphsOfFrontPages, paragraphs.count / 10))
        guard let start = frontPages.firstIndex(where: Self.isContentsHeading),
            start <= paragraphs.count / 2
        else { return }

        let lastPlaces = Self.lastPlacesOfOpenings(in: paragraphs)
        range = start..<(start + 1)
        add(linesOf: paragraphs[start].lines.dropFirst())

        for index in paragraphs.indices.dropFirst(start + 1) {
            let paragraph = paragraphs[index]
            guard index - range.upperBound <= Self.mostStrayParagraphs else { return }
            guard !isFirstHeadingOfText(paragraph) else { return }

            let entryCount = paragraph.lines.count { line in
                let comesAgain = lastPlaces[Self.words(in: line), default: 0] > index
                return comesAgain || BookLine.withoutPageNumber(line) != nil
            }
            // Each entry may have two lines of summary below it.
            if entryCount * 4 > paragraph.lines.count || Self.isListOfTitles(paragraph) {
                add(linesOf: paragraph.lines)
                range = start..<(index + 1)
            } else if paragraph.lines.count > Self.mostLinesInStrayParagraph {
                return
            }
        }
    }

    var isEmpty: Bool { titlesByKey.isEmpty }

    func lists(_ key: String) -> Bool {
        titlesByKey[key] != nil
    }

    /// The title as the page spells it.
    func title(for key: String) -> String? {
        titlesByKey[key]
    }

    /// Whether the page has nothing between these two titles.
    func lists(_ second: String, straightAfter first: String) -> Bool {
        neighbors.contains(Neighbors(first: first, second: second))
    }

    private mutating func add(linesOf lines: ArraySlice<String>) {
        for entry in lines.map(Self.entry) where !entry.key.isEmpty && entry.key != "page" {
            titlesByKey[entry.key] = entry.words
            neighbors.insert(Neighbors(first: lastKey, second: entry.key))
            lastKey = entry.key
        }
    }

    /// The text has begun when a title that was listed comes again as a heading.
    private func isFirstHeadingOfText(_ paragraph: BookParagraph) -> Bool {
        guard paragraph.lines.count == 1, paragraph.gap > 1, !paragraph.hasPageNumbers else {
            return false
        }
        return lists(BookHeading(paragraph).key)
    }

    /// A page may spell its titles otherwise than the text does, but they still look like titles.
    private static func isListOfTitles(_ paragraph: BookParagraph) -> Bool {
        let lines = paragraph.lines
        let titleCount = lines.count(where: TitleText.isInTitleCase)
        return lines.count > mostLinesInStrayParagraph && titleCount * 3 > lines.count * 2
    }

    private static func isContentsHeading(_ paragraph: BookParagraph) -> Bool {
        HeadingWords.isContents(TitleText.key(of: paragraph.firstLine))
    }

    /// Finds the last paragraph that each title or first line opens.
    private static func lastPlacesOfOpenings(in paragraphs: [BookParagraph]) -> [Set<Substring>:
        Int]
    {
        var places: [Set<Substring>: Int] = [:]
        for (index, paragraph) in paragraphs.enumerated() {
            places[words(in: paragraph.firstLine)] = index
        }
        places[[]] = nil
        return places
    }

    /// The order is left out, because contents may list `Ida Marsh` as `Marsh, Ida`.
    private static func words(in line: String) -> Set<Substring> {
        Set(entry(in: line).key.split(separator: " "))
    }

    private static func entry(in line: String) -> BookHeading {
        let title = BookLine.withoutPageNumber(line) ?? line
        // A column of numerals needs no stops: `XII   The Kettle`.
        let firstWord = title.drop(while: \.isWhitespace).prefix { $0 != " " }
        let rest = title[firstWord.endIndex...]
        let startsWithNumeral = rest.hasPrefix("  ") && Numeral(firstWord) != nil
        return BookHeading(BookParagraph(lines: [startsWithNumeral ? String(rest) : title], gap: 0))
    }
}
