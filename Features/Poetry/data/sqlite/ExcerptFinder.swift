import CoreDatabase
import CoreDomain
import Foundation

/// Finds the line of a poem that a query matched, and marks the query's words in it.
struct ExcerptFinder {
    private static var lineFeed: UInt8 { 0x0A }

    /// Folded text to look for, between spaces: the whole query first, then its terms from the longest down.
    private let needles: [String]
    private let words: Set<String>
    private let prefix: String?

    init(_ query: SearchQuery) {
        let terms = query.terms.map { SearchText.folded($0) }.filter { !$0.isEmpty }
        let spaced = terms.enumerated().map {
            " " + $1 + (query.endsInPrefix && $0 == terms.count - 1 ? "" : " ")
        }
        let all = terms.flatMap { $0.split(separator: " ").map(String.init) }
        needles =
            [" " + all.joined(separator: " ") + (query.endsInPrefix ? "" : " ")]
            + spaced.sorted { $0.count > $1.count }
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
            (rest, index, filled) = (
                rest.dropFirst(line.count + 1), index + 1, filled + (line.isEmpty ? 0 : 1)
            )
        }
        return Excerpt(
            line: lines.first?.index ?? 0,
            parts: marked(lines.map(\.text.trimmed).joined(separator: " / "))
        )
    }

    private func lines(matchingIn folded: String) -> ClosedRange<Int>? {
        let bytes = Array(" \(folded) \0".utf8)
        let haystack = bytes.map {
            CChar(truncatingIfNeeded: $0 == Self.lineFeed ? UInt8(ascii: " ") : $0)
        }
        func offset(of needle: String, in base: UnsafePointer<CChar>) -> Int? {
            strstr(base, needle).map { UnsafePointer($0) - base }
        }
        for needle in needles {
            guard let start = offset(of: needle, in: haystack) else { continue }
            let first = bytes[...start].count { $0 == Self.lineFeed }
            let match = bytes[(start + 1)...].prefix(needle.trimmed.utf8.count)
            return first...first + match.count { $0 == Self.lineFeed }
        }
        return nil
    }

    private func marked(_ line: String) -> [Excerpt.Part] {
        var parts: [Excerpt.Part] = []
        func add(_ word: String, folded: String) {
            let isMatch = words.contains(folded) || prefix.map(folded.hasPrefix) == true
            guard parts.last?.isMatch == isMatch else {
                return parts.append(Excerpt.Part(text: word, isMatch: isMatch))
            }
            parts[parts.count - 1].text += word
        }
        var rest = line.unicodeScalars[...]
        while let isWord = rest.first.map(Self.isInWord) {
            let run = rest.prefix { Self.isInWord($0) == isWord }
            rest = rest[run.endIndex...]
            let word = String(Substring(run))
            let folded = isWord ? SearchText.folded(word) : ""
            // A run of Chinese or Japanese is as many words as characters.
            if folded.utf8.contains(UInt8(ascii: " ")) {
                for character in word.map(String.init) {
                    add(character, folded: SearchText.folded(character))
                }
            } else {
                add(word, folded: folded)
            }
        }
        return parts
    }

    private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9", "'", "’": true
        case "\0"..."\u{7F}": false
        default: scalar.properties.isIDContinue || scalar.properties.numericType != nil
        }
    }
}
