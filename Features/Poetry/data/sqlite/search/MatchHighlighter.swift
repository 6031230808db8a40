import CoreDatabase

/// Divides a line into the words of a query and the text between them.
struct MatchHighlighter {
    /// The query's folded words.
    let words: Set<String>
    /// The last of them, if it may be only the start of a word.
    let prefix: String?

    func parts(of line: String) -> [Excerpt.Part] {
        var parts: [Excerpt.Part] = []
        var rest = line.unicodeScalars[...]
        while let isWord = rest.first.map(Self.isInWord) {
            let run = rest.prefix { Self.isInWord($0) == isWord }
            rest = rest[run.endIndex...]
            let text = String(Substring(run))
            let folded = isWord ? SearchText.folded(text) : ""

            // A run of Chinese or Japanese, such as 千と千尋, is as many words as characters.
            if folded.utf8.contains(UInt8(ascii: " ")) {
                for character in text.map(String.init) {
                    append(character, folded: SearchText.folded(character), to: &parts)
                }
            } else {
                append(text, folded: folded, to: &parts)
            }
        }
        return parts
    }

    private func append(_ text: String, folded: String, to parts: inout [Excerpt.Part]) {
        let isMatch = words.contains(folded) || prefix.map(folded.hasPrefix) == true
        if parts.last?.isMatch == isMatch {
            parts[parts.count - 1].text += text
        } else {
            parts.append(Excerpt.Part(text: text, isMatch: isMatch))
        }
    }

    private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        case "a"..."z", "A"..."Z", "0"..."9", "'", "’": true
        case "\0"..."\u{7F}": false
        default:
            scalar.properties.isIDContinue || scalar.properties.numericType != nil
        }
    }
}
