import Foundation

/// Text as full-text search sees it: words without case or accents.
///
/// SQLite's own tokenizer neither folds `Ł` and `ø` nor finds a word inside CJK text, so text is folded here, both
/// when it is stored and when it is sought, and FTS5 tables use `tokenize = 'ascii'` merely to split at spaces.
public enum SearchText {
    /// The words of `text`, folded, with a space between. Each CJK character is a word.
    public static func folded(_ text: some StringProtocol) -> String {
        var result: [UInt8] = []
        result.reserveCapacity(text.utf8.count)
        var needsSpace = false
        func append(_ scalar: Unicode.Scalar) {
            if needsSpace, !result.isEmpty { result.append(UInt8(ascii: " ")) }
            needsSpace = false
            if scalar.isASCII { result.append(UInt8(ascii: scalar)) } else { result += scalar.utf8 }
        }
        let isASCII = text.utf8.allSatisfy { $0 < 0x80 }
        for scalar
            in (isASCII ? String(text) : String(text).decomposedStringWithCompatibilityMapping)
            .unicodeScalars
        {
            switch scalar {
            case "a"..."z", "0"..."9": append(scalar)
            case "A"..."Z": append(Unicode.Scalar(UInt8(scalar.value + 32)))
            case "'", "’", "\u{300}"..."\u{36F}": continue
            case "\u{E00}"..."\u{EFF}", "\u{3041}"..."\u{30FA}", "\u{3400}"..."\u{9FFF}",
                "\u{20000}"..."\u{3FFFF}":
                needsSpace = true
                append(scalar)
                needsSpace = true
            case _
            where !scalar.isASCII
                && (scalar.properties.isAlphabetic || scalar.properties.numericType != nil):
                let lower = scalar.properties.lowercaseMapping
                for letter in (plainLetters[lower] ?? lower).unicodeScalars { append(letter) }
            default: needsSpace = true
            }
        }
        return String(decoding: result, as: UTF8.self)
    }

    /// An FTS5 term that matches these words in this order, the last as a prefix if asked. `nil` if there is no word.
    public static func phrase(_ text: some StringProtocol, asPrefix: Bool) -> String? {
        let words = folded(text)
        return words.isEmpty ? nil : "\"\(words)\"" + (asPrefix ? "*" : "")
    }

    /// Letters that Unicode does not take apart into a plain letter and an accent.
    private static let plainLetters = [
        "ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "ß": "ss", "æ": "ae", "œ": "oe",
        "þ": "th",
        "ς": "σ",
    ]
}
