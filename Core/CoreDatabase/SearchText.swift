import Foundation

/// Text as full-text search sees it: words without case or accents.
///
///     SearchText.folded("Łódź, O’er")               // lodz oer
///     SearchText.phrase("WALL·E", asPrefix: true)  // "wall e"*
///
/// SQLite's own tokenizer neither folds `Ł` and `ø` nor finds a word inside CJK text. So text is
/// folded here, both when it is stored and when it is sought, and FTS5 tables use
/// `tokenize = 'ascii'` only to split at spaces. Folded text is stored, so a change to these rules
/// needs a migration.
public enum SearchText {
    /// The words of `text`, folded, with a space between. Each CJK character is a word.
    public static func folded(_ text: some StringProtocol) -> String {
        var words = WordBuffer(capacity: text.utf8.count)
        for scalar in separatingAccents(in: String(text)).unicodeScalars {
            switch scalar {
            case "a"..."z", "0"..."9":
                words.append(scalar)
            case "A"..."Z":
                words.append(Unicode.Scalar(UInt8(ascii: scalar) + distanceToLowercase))
            case "'", "’", combiningAccents:
                continue
            case thaiAndLao, kana, commonIdeographs, rareIdeographs:
                // These scripts put no spaces between words.
                words.endWord()
                words.append(scalar)
                words.endWord()
            case _ where !scalar.isASCII && isLetterOrDigit(scalar):
                for letter in plainSpelling(of: scalar).unicodeScalars {
                    words.append(letter)
                }
            default:
                words.endWord()
            }
        }
        return words.text
    }

    /// An FTS5 term that matches these words in this order, or `nil` if there is no word.
    /// With `asPrefix`, the last word may be only the start of one.
    public static func phrase(_ text: some StringProtocol, asPrefix: Bool) -> String? {
        let words = folded(text)
        guard !words.isEmpty else { return nil }

        let quoted = "\"\(words)\""
        return asPrefix ? quoted + "*" : quoted
    }

    private static let distanceToLowercase = UInt8(ascii: "a") - UInt8(ascii: "A")

    private static var combiningAccents: ClosedRange<Unicode.Scalar> { "\u{300}"..."\u{36F}" }
    private static var thaiAndLao: ClosedRange<Unicode.Scalar> { "\u{E00}"..."\u{EFF}" }
    private static var kana: ClosedRange<Unicode.Scalar> { "\u{3041}"..."\u{30FA}" }
    private static var commonIdeographs: ClosedRange<Unicode.Scalar> { "\u{3400}"..."\u{9FFF}" }
    private static var rareIdeographs: ClosedRange<Unicode.Scalar> { "\u{20000}"..."\u{3FFFF}" }

    /// Letters that Unicode does not take apart into a plain letter and an accent.
    private static let plainLetters = [
        "ł": "l",
        "ø": "o",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "ı": "i",
        "ß": "ss",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
        "ς": "σ",
    ]

    /// Turns `é` into `e` and an accent. Most text is ASCII, and skips this slow step.
    private static func separatingAccents(in text: String) -> String {
        let isASCII = text.utf8.allSatisfy(Unicode.ASCII.isASCII)
        return isASCII ? text : text.decomposedStringWithCompatibilityMapping
    }

    private static func isLetterOrDigit(_ scalar: Unicode.Scalar) -> Bool {
        scalar.properties.isAlphabetic || scalar.properties.numericType != nil
    }

    private static func plainSpelling(of scalar: Unicode.Scalar) -> String {
        let lowercase = scalar.properties.lowercaseMapping
        return plainLetters[lowercase] ?? lowercase
    }
}

/// Collects words as UTF-8, with one space between them and none at either end.
private struct WordBuffer {
    private var bytes: [UInt8] = []
    private var isBetweenWords = false

    init(capacity: Int) {
        bytes.reserveCapacity(capacity)
    }

    var text: String { String(decoding: bytes, as: UTF8.self) }

    mutating func append(_ scalar: Unicode.Scalar) {
        if isBetweenWords, !bytes.isEmpty {
            bytes.append(UInt8(ascii: " "))
        }
        isBetweenWords = false

        if scalar.isASCII {
            bytes.append(UInt8(ascii: scalar))
        } else {
            bytes += scalar.utf8
        }
    }

    mutating func endWord() {
        isBetweenWords = true
    }
}
