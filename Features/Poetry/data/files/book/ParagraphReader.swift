import CoreDomain

/// Divides a book into paragraphs, and leaves out its pictures and footnotes.
enum ParagraphReader {
    private static let asideOpenings = [
        "[illustration", "[picture", "[footnote", "[sidenote", "[transcriber", "[decoration",
        "[note", "[pg ", "[page ", "[image", "[music", "[published", "[written", "[composed",
        "produced by", "e-text prepared by", "etext prepared by", "transcribed from",
    ]
    /// This is more than the longest of the openings.
    private static let openingLength = 20
    /// A bracket that stays open for longer than this was never closed.
    private static let mostParagraphsInAside = 12

    static func paragraphs(in lines: ArraySlice<String>) -> [BookParagraph] {
        var rest = divide(lines.map(BookLine.withoutTrailingSpaces)[...])[...]
        var paragraphs: [BookParagraph] = []
        var gapAboveAside: Int?

        while var paragraph = rest.first {
            let asideLength = lengthOfAside(startingAt: rest)
            rest = rest.dropFirst(max(1, asideLength))
            paragraph.gap = max(paragraph.gap, gapAboveAside ?? 0)
            guard asideLength == 0 else {
                gapAboveAside = paragraph.gap
                continue
            }

            paragraph.followsAside = gapAboveAside != nil
            gapAboveAside = nil
            paragraphs += separatingHeading(from: paragraph)
        }
        return paragraphs
    }

    private static func divide(_ lines: ArraySlice<String>) -> [BookParagraph] {
        var paragraphs: [BookParagraph] = []
        var previousEnd = lines.startIndex
        for run in lines.split(whereSeparator: \.isEmpty) {
            paragraphs.append(BookParagraph(lines: run, gap: run.startIndex - previousEnd))
            previousEnd = run.endIndex
        }
        return paragraphs
    }

    /// Counts the paragraphs of `[Footnote 1: …]` or `[1] A kind of boat.`, if one starts here.
    private static func lengthOfAside(startingAt paragraphs: ArraySlice<BookParagraph>) -> Int {
        guard let first = paragraphs.first else { return 0 }

        let opening = first.firstLine.drop(while: \.isWhitespace).prefix(openingLength).lowercased()
        if opening.hasPrefix("["), opening.prefixMatch(of: /\[(\d+|[a-z])\] +\S/) != nil {
            return 1
        }
        guard asideOpenings.contains(where: opening.hasPrefix) else { return 0 }

        var openBrackets = 0
        for (index, paragraph) in paragraphs.prefix(mostParagraphsInAside).enumerated() {
            let text = paragraph.text
            openBrackets += text.count { $0 == "[" } - text.count { $0 == "]" }
            if openBrackets <= 0 {
                return index + 1
            }
        }
        return 1
    }

    /// Some books set a heading straight above its verse, or underline it:
    ///
    ///              18                          THE KETTLE
    ///     Shall I compare thee…                ----------
    private static func separatingHeading(from paragraph: BookParagraph) -> [BookParagraph] {
        var below = paragraph.lines.dropFirst()
        guard let secondLine = below.first else { return [paragraph] }

        let firstLine = paragraph.firstLine.trimmed
        let isUnderlined = paragraph.gap > 0 && secondLine.trimmed.allSatisfy("=-".contains)
        let isTitleAboveVerse =
            paragraph.gap > 1 && BookLine.isInCapitals(firstLine) && !firstLine.hasSuffix(",")
            && below.count > 1 && !BookLine.isInCapitals(secondLine)
        guard isUnderlined || isTitleAboveVerse || Numeral(firstLine) != nil else {
            return [paragraph]
        }

        if isUnderlined {
            below = below.dropFirst()
        }
        let heading = BookParagraph(lines: paragraph.lines.prefix(1), gap: paragraph.gap)
        return below.isEmpty ? [heading] : [heading, BookParagraph(lines: below, gap: 0)]
    }
}
