import CoreFiles

/// The words of a cell in lower case, without accents, digits or punctuation.
///
/// They are kept as bytes between a start and an end mark, which is what `Phrases` searches:
/// `Gebühr (EUR)` is `^ gebuhr eur $`.
struct CellWords {
    /// A label shows in the first words of a cell, so the rest of a long text is not searched.
    private static let searchedCharacters = 80
    private static let searchedBytes = 2 * searchedCharacters
    /// The bytes of `^ ` and ` $`.
    private static let markByteCount = 4

    let bytes: [UInt8]

    init(_ cell: String) {
        var plain = cell
        let isASCII = plain.withUTF8 { text in text.allSatisfy(\.isASCII) }
        if !isASCII {
            plain = Self.foldedLetters(of: cell)
        }
        bytes = plain.withUTF8 { text in Self.markedWords(in: text.prefix(Self.searchedBytes)) }
    }

    var count: Int { bytes.count { $0 == ASCII.space } - 1 }

    var all: [String] {
        let betweenMarks = bytes.split(separator: ASCII.space).dropFirst().dropLast()
        return betweenMarks.map { String(decoding: $0, as: UTF8.self) }
    }

    /// Every payee of a statement comes this way, so the words are written over an array of
    /// spaces, which is quicker than appending each byte.
    private static func markedWords(in text: some Collection<UInt8>) -> [UInt8] {
        var words = [UInt8](repeating: ASCII.space, count: text.count + markByteCount)
        var end = 0

        func append(_ byte: UInt8) {
            words[end] = byte
            end += 1
        }
        func endWord() {
            if words[end - 1] != ASCII.space {
                end += 1
            }
        }

        append(UInt8(ascii: "^"))
        endWord()
        for byte in text {
            if byte.isLetter {
                append(byte.lowercased)
            } else if !byte.isASCII {
                append(byte)
            } else {
                endWord()
            }
        }
        endWord()
        append(UInt8(ascii: "$"))

        words.removeLast(words.count - end)
        return words
    }

    private static func foldedLetters(of cell: String) -> String {
        let folded = String(cell.prefix(searchedCharacters)).folded
        return folded.map { character in character.isLetter ? String(character) : " " }.joined()
    }
}
