import CoreFiles

/// Words to look for in a cell, whatever its case, accents and punctuation. It compares bytes, for it sees every row.
struct Phrases: ExpressibleByStringLiteral, Sendable {
    /// A cell as `^ its words $`.
    struct Words {
        fileprivate var bytes = Array("^ ".utf8)

        init(_ cell: String) {
            let plain =
                cell.utf8.allSatisfy { $0 < 0x80 }
                ? cell
                : String(cell.prefix(80)).folded.map { $0.isLetter ? String($0) : " " }.joined()
            bytes.reserveCapacity(48)
            for byte in plain.utf8.prefix(160) {
                if byte.isLetter || byte >= 0x80 {
                    bytes.append(byte.isLetter ? byte | 32 : byte)
                } else if bytes.last != 32 {
                    bytes.append(32)
                }
            }
            bytes.append(contentsOf: (bytes.last == 32 ? "$" : " $").utf8)
        }

        var count: Int { bytes.count { $0 == 32 } - 1 }
        var all: [String] {
            bytes.split(separator: 32).dropFirst().dropLast().map {
                String(decoding: $0, as: UTF8.self)
            }
        }
    }

    /// Under their first byte.
    private var patterns = [[[UInt8]]](repeating: [], count: 256)

    /// Commas or lines part the phrases. One of six letters or more is also found inside a compound, a shorter one only
    /// as a word unless `*` follows it, and one after `=` only as the whole cell.
    init(stringLiteral list: String) {
        for entry in list.split(whereSeparator: { $0 == "," || $0 == "\n" }) {
            let phrase = String(entry.drop { $0 == " " }).folded
            let pattern =
                if phrase.hasPrefix("=") {
                    "^ \(phrase.dropFirst()) $"
                } else if phrase.hasSuffix("*") {
                    String(phrase.dropLast())
                } else {
                    phrase.count < 6 ? " \(phrase) " : phrase
                }
            if let first = pattern.utf8.first { patterns[Int(first)].append(Array(pattern.utf8)) }
        }
    }

    func match(_ words: Words) -> Bool {
        let text = words.bytes
        for start in text.indices {
            for pattern in patterns[Int(text[start])] where start + pattern.count <= text.count {
                if pattern.indices.allSatisfy({ pattern[$0] == text[start + $0] }) { return true }
            }
        }
        return false
    }
}
