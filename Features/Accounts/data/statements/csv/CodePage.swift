import CoreFiles

/// A Windows code page that a file is really in, although it was read as Windows-1252.
///
/// The bytes alone cannot show this, but the words can: `Èástka` means nothing, and `Částka` is
/// Czech for "amount".
enum CodePage: String, CaseIterable {
    case centralEuropean = "WINDOWS-1250"
    case cyrillic = "WINDOWS-1251"

    /// Polish text has `ł` or `ą` well within this many rows.
    private static let rowsThatShowPolish = 100
    private static let centralEuropeanLetters = centralEuropean.lettersByMisreading()
    private static let cyrillicLetters = cyrillic.lettersByMisreading()

    /// Fails when the text makes as much sense as it is.
    init?(suggestedBy sample: CSVSample) {
        if Self.hasMisreadPolish(sample) {
            self = .centralEuropean
            return
        }
        guard let headings = sample.header?.cells,
            !headings.joined().utf8.allSatisfy(\.isASCII)
        else { return nil }

        let knownCount = Self.knownCount(of: headings)
        let better = Self.allCases.first { codePage in
            Self.knownCount(of: headings.map(codePage.reread)) > knownCount
        }
        guard let better else { return nil }
        self = better
    }

    /// The ways back to the text that release 1.0.0 read, from which stored fingerprints are made.
    /// It restored only some letters, and none if it did not know the headings.
    var misreadings: [[Unicode.Scalar: Unicode.Scalar]] {
        var all: [Unicode.Scalar: Unicode.Scalar] = [:]
        for (misread, meant) in letters {
            all[meant] = misread
        }
        return [all.filter { meant, _ in !wasRestored(meant) }, all]
    }

    private var letters: [Unicode.Scalar: Unicode.Scalar] {
        self == .cyrillic ? Self.cyrillicLetters : Self.centralEuropeanLetters
    }

    /// Puts this code page's letters in the place of those that Windows-1252 gave.
    func reread(_ text: String) -> String {
        let letters = letters
        var reread = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            reread.append(scalar.isASCII ? scalar : letters[scalar, default: scalar])
        }
        return String(reread)
    }

    /// `Wp³ata` has a raised digit in the middle of a word, where `Wpłata` has a letter.
    private static func hasMisreadPolish(_ sample: CSVSample) -> Bool {
        let raisedDigitInWord = /[A-Za-z][³¹][a-z]/
        let cells = sample.rows.prefix(rowsThatShowPolish).flatMap(\.cells)
        return cells.contains { $0.contains(raisedDigitInWord) }
    }

    private static func knownCount(of headings: [String]) -> Int {
        headings.count { Heading($0).isKnown }
    }

    /// Asks `iconv` what each byte is in Windows-1252, and what it is in this code page.
    private func lettersByMisreading() -> [Unicode.Scalar: Unicode.Scalar] {
        guard let western = CharacterEncoding(name: "WINDOWS-1252"),
            let own = CharacterEncoding(name: rawValue)
        else { return [:] }

        var letters: [Unicode.Scalar: Unicode.Scalar] = [:]
        for byte in UInt8.min...UInt8.max where !byte.isASCII {
            if let misread = western.decode([byte])?.unicodeScalars.first,
                let meant = own.decode([byte])?.unicodeScalars.first
            {
                letters[misread] = meant
            }
        }
        return letters
    }

    private func wasRestored(_ character: Unicode.Scalar) -> Bool {
        switch self {
        case .centralEuropean:
            character.properties.isCased
        case .cyrillic:
            ("А"..."я").contains(character) || "ЁёІіЇїЄє№".unicodeScalars.contains(character)
        }
    }
}
