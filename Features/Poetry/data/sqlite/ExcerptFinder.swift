import CoreDatabase
import CoreDomain
import Foundation

/// Finds the line of a poem that a query matched, and marks the query's words in it.
struct ExcerptFinder {
    private static var lineFeed: UInt8 { 0x0A }

    /// Folded text to look for, between spaces: the whole query first, then its terms from the longest down.
    private let needles: [String]
    private let words: Set<Substring>
    private let prefix: Substring?

    init(_ query: SearchQuery) {
        let terms = query.terms.map { SearchText.folded($0) }.filter { !$0.isEmpty }
        let spaced = terms.enumerated().map { " " + $1 + (query.endsInPrefix && $0 == terms.count - 1 ? "" : " ") }
        let all = terms.flatMap { $0.split(separator: " ") }
        needles =
            [" " + all.joined(separator: " ") + (query.endsInPrefix ? "" : " ")] + spaced.sorted { $0.count > $1.count }
        words = Set(all)
        prefix = query.endsInPrefix ? all.last : nil
    }

    /// `folded` has a line for each line of `text` that is not empty. A phrase that runs on brings its next lines.
    func excerpt(of text: String, folded: String) -> Excerpt {
        let found = lines(matchingIn: folded) ?? 0...0
        // Walks only as far as it must: the poems that match most queries are the longest.
        var (rest, index, filled) = (Array(text.utf8)[...], 0, 0)
        var lines: [(index: Int, text: String)] = []
        while !rest.isEmpty, filled <= found.upperBound {
            let line = rest.prefix { $0 != Self.lineFeed }
            if !line.isEmpty, filled >= found.lowerBound {
                lines.append((index, String(decoding: line, as: UTF8.self)))
            }
            (rest, index, filled) = (rest.dropFirst(line.count + 1), index + 1, filled + (line.isEmpty ? 0 : 1))
        }
        return Excerpt(line: lines.first?.index ?? 0, parts: marked(lines.map(\.text.trimmed).joined(separator: " / ")))
    }

    private func lines(matchingIn folded: String) -> ClosedRange<Int>? {
        let bytes = Array(" \(folded) ".utf8)
        let haystack = String(decoding: bytes.map { $0 == Self.lineFeed ? UInt8(ascii: " ") : $0 }, as: UTF8.self)
        for needle in needles {
            guard let start = haystack.withCString({ base in strstr(base, needle).map { UnsafePointer($0) - base } })
            else { continue }
            let first = bytes[...start].count { $0 == Self.lineFeed }
            let match = bytes[(start + 1)...].prefix(needle.trimmed.utf8.count)
            return first...first + match.count { $0 == Self.lineFeed }
        }
        return nil
    }

    private func marked(_ line: String) -> [Excerpt.Part] {
        var parts: [Excerpt.Part] = []
        var rest = line[...]
        while let first = rest.first {
            let run = rest.prefix { Self.isInWord($0) == Self.isInWord(first) }
            rest = rest[run.endIndex...]
            // A run of Chinese or Japanese is as many words as characters.
            for word in SearchText.folded(run).contains(" ") ? run.map(String.init) : [String(run)] {
                let folded = SearchText.folded(word)
                let isMatch = words.contains(folded[...]) || prefix.map(folded.hasPrefix) == true
                if parts.last?.isMatch == isMatch {
                    parts[parts.count - 1].text += word
                } else {
                    parts.append(Excerpt.Part(text: word, isMatch: isMatch))
                }
            }
        }
        return parts
    }

    private static func isInWord(_ character: Character) -> Bool {
        character.isLetter || character.isNumber || character == "'" || character == "’"
    }
}
