import CoreFiles

/// Words to look for in a cell, whatever its case, accents and punctuation.
///
///     let phrases: Phrases = "betrag, fee, saldo*, =to"
///     phrases.match("Rechnungsbetrag")  // true: a long phrase is found inside a compound
///     phrases.match("Coffee")           // false: a short one must be a whole word
///     phrases.match("Endsaldo")         // true: `*` lets a short one be part of a word
///     phrases.match("Valid to")         // false: `=` asks for the whole cell
///
/// Commas and line breaks separate the phrases.
struct Phrases: ExpressibleByStringLiteral, Sendable {
    /// A shorter phrase would be found inside unrelated words by chance.
    private static let shortestCompoundPart = 6

    private typealias Pattern = [UInt8]

    private var patternsByFirstByte = [[Pattern]](repeating: [], count: Int(UInt8.max) + 1)

    init(stringLiteral list: String) {
        for entry in list.split(whereSeparator: ",\n".contains) {
            let phrase = String(entry.trimmingPrefix { $0 == " " }).folded
            let pattern = Pattern(Self.searchText(for: phrase).utf8)
            if let firstByte = pattern.first {
                patternsByFirstByte[Int(firstByte)].append(pattern)
            }
        }
    }

    func match(_ cell: String) -> Bool {
        match(CellWords(cell))
    }

    func match(_ words: CellWords) -> Bool {
        let text = words.bytes
        for start in text.indices {
            let candidates = patternsByFirstByte[Int(text[start])]
            for pattern in candidates where start + pattern.count <= text.count {
                let isHere = pattern.indices.allSatisfy { offset in
                    pattern[offset] == text[start + offset]
                }
                if isHere {
                    return true
                }
            }
        }
        return false
    }

    /// What the phrase looks like inside the bytes of `CellWords`.
    private static func searchText(for phrase: String) -> String {
        if phrase.hasPrefix("=") {
            return "^ \(phrase.dropFirst()) $"
        }
        if phrase.hasSuffix("*") {
            return String(phrase.dropLast())
        }
        return phrase.count < shortestCompoundPart ? " \(phrase) " : phrase
    }
}
