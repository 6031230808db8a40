import CoreFiles

/// The words of a cell in lower case, without accents, digits or punctuation.
///
/// They are kept as bytes between a start and an end mark, which is what `Phrases` searches:
/// `Gebühr (EUR)` is `^ gebuhr eur $`.
struct CellWords {
    /// A label shows in the first words of a cell, so the rest of a long text is not searched.
    private static let searchedCharacters = 80
    private static let searchedBytes = 2 * searchedCharacters
    /// Room for a usual payee, so that the bytes are allocated once.
    private static let usualByteCount = 48

    private(set) var bytes = Array("^ ".utf8)

    init(_ cell: String) {
        let plain = cell.utf8.allSatisfy(\.isASCII) ? cell : Self.foldedLetters(of: cell)
        bytes.reserveCapacity(Self.usualByteCount)

        for byte in plain.utf8.prefix(Self.searchedBytes) {
            if byte.isLetter {
                bytes.append(byte.lowercased)
            } else if !byte.isASCII {
                bytes.append(byte)
            } else {
                endWord()
            }
        }
        endWord()
        bytes.append(UInt8(ascii: "$"))
    }

    var count: Int { bytes.count { $0 == ASCII.space } - 1 }

    var all: [String] {
        let betweenMarks = bytes.split(separator: ASCII.space).dropFirst().dropLast()
        return betweenMarks.map { String(decoding: $0, as: UTF8.self) }
    }

    private mutating func endWord() {
        if bytes.last != ASCII.space {
            bytes.append(ASCII.space)
        }
    }

    private static func foldedLetters(of cell: String) -> String {
        let folded = String(cell.prefix(searchedCharacters)).folded
        return folded.map { character in character.isLetter ? String(character) : " " }.joined()
    }
}
