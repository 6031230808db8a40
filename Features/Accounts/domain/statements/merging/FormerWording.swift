/// Recognises a row that was imported when other cells of its line made up its payee.
///
///     14.03.2026; Direct debit; Bakery; -4,20
///
/// An earlier release, or another choice of columns, may have taken "Direct debit" for the payee,
/// or both texts together. The stored fingerprint is then that of some of the line's cells.
struct FormerWording {
    /// Every selection of this many cells is tried. Further cells are only tried alone.
    private static let mostCombinedCells = 12

    /// Each gives the characters that were once read in the place of the right ones.
    let misreadings: [[Unicode.Scalar: Unicode.Scalar]]

    func couldHaveGiven(_ fingerprint: Fingerprint, cells: [String]) -> Bool {
        let filled = cells.filter { !$0.isEmpty }
        if Self.isMade(fingerprint, fromSomeOf: filled) {
            return true
        }
        return misreadings.contains { characters in
            let misread = filled.map { Self.replacing(characters, in: $0) }
            return Self.isMade(fingerprint, fromSomeOf: misread)
        }
    }

    private static func isMade(_ fingerprint: Fingerprint, fromSomeOf cells: [String]) -> Bool {
        if cells.contains(where: { Fingerprint(of: $0) == fingerprint }) {
            return true
        }
        var selections = [Fingerprint(of: "")]
        for cell in cells.filter({ $0.contains(where: \.isLetter) }).prefix(mostCombinedCells) {
            selections += Fingerprint.appending(cell, to: selections)
        }
        return selections.contains(fingerprint)
    }

    private static func replacing(
        _ characters: [Unicode.Scalar: Unicode.Scalar],
        in text: String
    ) -> String {
        let scalars = text.unicodeScalars.map { scalar in characters[scalar, default: scalar] }
        return String(String.UnicodeScalarView(scalars))
    }
}
