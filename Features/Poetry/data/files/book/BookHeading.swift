import CoreDomain

/// A paragraph that looks like a heading. Whether it starts a poem depends on the whole book.
struct BookHeading {
    /// What a heading's words say that it heads.
    enum Kind {
        /// `THE KETTLE` or `XII. THE KETTLE`.
        case title
        /// `XII.`
        case numeral
        /// `BOOK II` or `Part the First`, which may divide a book or a poem.
        case division
        /// `CANTO I` or `Chorus`, which only ever divides a poem.
        case part
        /// `PREFACE` or `INTRODUCTION`, which is a poem only if it is in verse.
        case preface
        /// `NOTES` or `INDEX OF FIRST LINES`.
        case notes
        /// `THE END`.
        case end
    }

    /// The longest titles, such as Wordsworth's, take this many lines.
    private static let mostLines = 4
    /// A longer line is text, even if it is in capitals.
    private static let mostBytesInLine = 160
    /// Stanzas are never this far apart, so a line on its own is a title however it is written.
    static let wideGap = 3

    let paragraph: BookParagraph
    let numeral: Numeral?
    /// The words as they were printed, without the numeral.
    let words: String
    let key: String
    let kind: Kind

    var gap: Int { paragraph.gap }

    /// This is true of `by` and `by IDA MARSH`.
    var isByline: Bool {
        words == "by" || Byline.poet(inStrictByline: words).map(PoetName.isName) == true
    }

    /// This is true of `IDA MARSH (1850-1920)`.
    var hasLifeDates: Bool {
        words.contains(where: \.isNumber) && words.contains(/\w\W+\d{4}\??\s*[-–—]+\s*\d{2}/)
    }

    /// Takes any paragraph for a heading.
    init(_ paragraph: BookParagraph, highestNumeral: Int = 0) {
        let text = paragraph.text
        let firstWord = text.prefix { !" -—".contains($0) }
        let rest = text[firstWord.endIndex...].drop(while: " -—".contains)

        // Without a stop, the first word of `I HEAR AMERICA` or `20 YEARS ON` is no numeral.
        let isSetApart = firstWord.last.map(".):".contains) == true || rest.isEmpty
        let isInitial =
            firstWord.count == 2 && !rest.isEmpty && "CDLM".contains(firstWord.prefix(1))
        numeral = isSetApart && !isInitial ? Numeral(firstWord, after: highestNumeral) : nil

        self.paragraph = paragraph
        words = numeral == nil ? text : String(rest)
        key = TitleText.key(of: words)
        kind = numeral != nil && rest.isEmpty ? .numeral : HeadingWords.kind(of: key)
    }

    /// Fails if the paragraph reads as verse or prose.
    init?(
        _ paragraph: BookParagraph,
        above next: BookParagraph?,
        contents: Contents,
        highestNumeral: Int
    ) {
        guard paragraph.lines.count <= Self.mostLines,
            paragraph.lines.allSatisfy({ $0.utf8.count <= Self.mostBytesInLine }),
            !paragraph.isOrnament
        else { return nil }

        let isOneLine = paragraph.lines.count == 1
        let startsInCapitals = BookLine.isInCapitals(paragraph.firstLine)
        guard isOneLine || startsInCapitals || paragraph.gap > 1 else { return nil }

        self.init(paragraph, highestNumeral: highestNumeral)
        let isHeading =
            isOneLine
            ? isHeadingOfOneLine(above: next)
            : isHeadingOfSeveralLines(startsInCapitals: startsInCapitals)
        guard isHeading || contents.lists(key) else { return nil }
    }

    private func isHeadingOfOneLine(above next: BookParagraph?) -> Bool {
        if kind == .numeral || isByline || BookLine.isInCapitals(words)
            || words.allSatisfy(\.isNumber)
        {
            return true
        }
        guard words.last.map(",;".contains) != true else { return false }

        let standsOutFromVerse = (next?.indentation ?? 0) > paragraph.indentation
        let endsLikeVerse = words.last.map(".!?:-—".contains) == true
        return TitleText.isInTitleCase(words) || gap >= Self.wideGap
            || (gap > 1 && (standsOutFromVerse || !endsLikeVerse))
    }

    /// A title in capitals may have a subtitle or a poet straight below it.
    private func isHeadingOfSeveralLines(startsInCapitals: Bool) -> Bool {
        if BookLine.isInCapitals(words) {
            return true
        }
        guard gap > 1, paragraph.lines.count == 2 else { return false }
        return startsInCapitals || TitleText.isInTitleCase(words)
    }
}
