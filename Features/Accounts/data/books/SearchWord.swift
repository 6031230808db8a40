import CoreDatabase

/// Finds a word in a column, in any letter case and with or without accents. It needs no index,
/// so search costs an import nothing.
///
/// `LIKE` is quick but knows only ASCII, so text with other characters also gets the slower
/// `GLOB`. For "Café", the patterns are `%cafe%` and `*[CcÇç…][AaÀà…][Ff][EeÉé…]*`.
struct SearchWord {
    /// Unicode's Latin letters with accents, from À to ț.
    private static let accentedRange: ClosedRange<UInt32> = 0xC0...0x21B

    /// The accented forms of each plain letter, such as É and é for "e".
    private static let accentedForms: [String: [Unicode.Scalar]] = {
        let letters = accentedRange.compactMap(Unicode.Scalar.init)
        let forms = Dictionary(grouping: letters) { SearchText.folded(String($0)) }
        // A letter such as ß folds to two, which one place in a pattern cannot match.
        return forms.filter { plain, _ in plain.utf8.count == 1 }
    }()

    private let likePattern: String
    private let globPattern: String

    init(_ word: Substring) {
        likePattern = "%\(word.unicodeScalars.map(Self.likePiece).joined())%"
        globPattern = "*\(word.unicodeScalars.map(Self.globPiece).joined())*"
    }

    /// A condition that holds where the column contains the word.
    func isIn(_ column: SQL) -> SQL {
        // Only text that is not ASCII has more bytes than characters.
        """
        \(sql: column) LIKE \(likePattern) ESCAPE '\\'
        OR (
            length(\(sql: column)) < length(CAST(\(sql: column) AS BLOB))
            AND \(sql: column) GLOB \(globPattern)
        )
        """
    }

    private static func likePiece(for scalar: Unicode.Scalar) -> String {
        let isSyntax = "%_\\".unicodeScalars.contains(scalar)
        return isSyntax ? "\\\(scalar)" : plainLetter(for: scalar)
    }

    /// `GLOB` has no escape character, but takes its own syntax literally inside brackets.
    private static func globPiece(for scalar: Unicode.Scalar) -> String {
        let spellings = spellings(of: scalar)
        let isSyntax = "*?[".unicodeScalars.contains(scalar)
        guard spellings.count > 1 || isSyntax else { return String(scalar) }
        return "[\(String(String.UnicodeScalarView(spellings)))]"
    }

    /// The character in both cases, with and without each accent.
    private static func spellings(of scalar: Unicode.Scalar) -> [Unicode.Scalar] {
        let letter = plainLetter(for: scalar)
        var spellings = Set([scalar] + accentedForms[letter, default: []])
        for form in [letter, letter.uppercased()] where form.unicodeScalars.count == 1 {
            spellings.formUnion(form.unicodeScalars)
        }
        return spellings.sorted()
    }

    /// The character in lower case and without an accent.
    private static func plainLetter(for scalar: Unicode.Scalar) -> String {
        let entry = accentedForms.first { _, forms in forms.contains(scalar) }
        return entry?.key ?? scalar.properties.lowercaseMapping
    }
}
