import CoreDatabase

/// Finds a word in a column, in any letter case and with or without accents. Nothing is stored for it, so that it
/// costs an import nothing.
struct SearchWord {
    private var like = ""
    private var glob = ""

    init(_ word: Substring) {
        for scalar in word.unicodeScalars {
            let letter =
                Self.accented.first { $0.value.contains(scalar) }?.key
                ?? scalar.properties.lowercaseMapping
            let cases = [String(scalar), letter, letter.uppercased()].filter {
                $0.unicodeScalars.count == 1
            }
            let spellings = Set(
                cases.flatMap(\.unicodeScalars) + Self.accented[letter, default: []]
            ).sorted()
            like += "%_\\".unicodeScalars.contains(scalar) ? "\\\(scalar)" : letter
            let isLiteral = spellings.count == 1 && !"*?[".unicodeScalars.contains(scalar)
            glob += isLiteral ? String(scalar) : "[\(String(String.UnicodeScalarView(spellings)))]"
        }
    }

    /// `LIKE` knows only ASCII. Other text also gets the slower `GLOB`, with a class for each letter: `[EeÉé…]`.
    func isIn(_ column: SQL) -> SQL {
        """
        \(sql: column) LIKE \("%\(like)%") ESCAPE '\\'
        OR (length(\(sql: column)) < length(CAST(\(sql: column) AS BLOB)) AND \(sql: column) GLOB \("*\(glob)*"))
        """
    }

    /// The Latin letters with accents, by their plain letter.
    private static let accented = Dictionary(
        grouping: (0xC0...0x21B as ClosedRange<UInt32>).compactMap(Unicode.Scalar.init)
    ) {
        SearchText.folded(String($0))
    }.filter { $0.key.utf8.count == 1 }
}
