import CoreDatabase
import CoreDomain
import Foundation

/// Finds the line of a poem that a query matched. A phrase that runs on brings its next lines.
///
///     "long and so"  →  the lane is long, / and so good night.
struct ExcerptFinder {
    private static var lineFeed: UInt8 { UInt8(ascii: "\n") }

    /// The folded texts to look for: the whole query first, then its terms from the longest down.
    /// Each has a space before it, and one after it unless it may be only the start of a word.
    private let searchTexts: [String]
    private let highlighter: MatchHighlighter

    init(_ query: SearchQuery) {
        let terms = query.terms.map { SearchText.folded($0) }.filter { !$0.isEmpty }
        let ending = query.endsInPrefix ? "" : " "
        let wholeQuery = " " + terms.joined(separator: " ") + ending
        let singleTerms = terms.enumerated().map { index, term in
            index == terms.count - 1 ? " \(term)\(ending)" : " \(term) "
        }
        let longestFirst = singleTerms.sorted { first, second in first.count > second.count }
        searchTexts = [wholeQuery] + longestFirst

        let words = terms.flatMap { $0.split(separator: " ") }.map(String.init)
        highlighter = MatchHighlighter(
            words: Set(words),
            prefix: query.endsInPrefix ? words.last : nil
        )
    }

    /// `folded` has a line for each verse of `text`, which is each line that is not empty.
    func excerpt(of text: String, folded: String) -> Excerpt {
        let wanted = matchingVerses(in: folded) ?? 0...0
        var rest = Array(text.utf8)[...]
        var lineIndex = 0
        var verseIndex = 0
        var firstLineIndex: Int?
        var verses: [String] = []

        // This reads only as far as it must, because the poems that match most are the longest.
        while !rest.isEmpty, verseIndex <= wanted.upperBound {
            let line = rest.prefix { $0 != Self.lineFeed }
            if !line.isEmpty {
                if wanted.contains(verseIndex) {
                    firstLineIndex = firstLineIndex ?? lineIndex
                    verses.append(String(decoding: line, as: UTF8.self).trimmed)
                }
                verseIndex += 1
            }
            rest = rest.dropFirst(line.count + 1)
            lineIndex += 1
        }

        let parts = highlighter.parts(of: verses.joined(separator: " / "))
        return Excerpt(lineIndex: firstLineIndex ?? 0, parts: parts)
    }

    private func matchingVerses(in folded: String) -> ClosedRange<Int>? {
        let bytes = Array(" \(folded) \0".utf8)
        let singleLine = bytes.map { byte in
            CChar(truncatingIfNeeded: byte == Self.lineFeed ? UInt8(ascii: " ") : byte)
        }

        for searchText in searchTexts {
            guard let start = offset(of: searchText, in: singleLine) else { continue }

            let match = bytes[(start + 1)...].prefix(searchText.trimmed.utf8.count)
            let firstVerse = bytes[...start].count { $0 == Self.lineFeed }
            let furtherVerses = match.count { $0 == Self.lineFeed }
            return firstVerse...(firstVerse + furtherVerses)
        }
        return nil
    }

    /// This uses C's search, because Swift's is too slow for a long poem on every keystroke.
    private func offset(of searchText: String, in text: UnsafePointer<CChar>) -> Int? {
        strstr(text, searchText).map { UnsafePointer($0) - text }
    }
}
