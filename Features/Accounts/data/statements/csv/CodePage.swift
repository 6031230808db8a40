import CoreFiles

/// Windows code pages that look like Western text until their words are tried: `Èástka` is `Částka`.
enum CodePage: CaseIterable {
    case centralEuropean, cyrillic

    /// The one under which more of the header is understood, or that explains signs in the middle of words.
    init?(improving sample: CSVSample) {
        if sample.rows.prefix(100).contains(where: {
            $0.cells.contains { $0.contains(/[A-Za-z][³¹][a-z]/) }
        }) {
            self = .centralEuropean
            return
        }
        guard let header = sample.header,
            header.cells.contains(where: { !$0.allSatisfy(\.isASCII) })
        else {
            return nil
        }
        func known(_ cells: [String]) -> Int { cells.count { Heading($0).isKnown } }
        let better = Self.allCases.first {
            known(header.cells.map($0.mended)) > known(header.cells)
        }
        guard let better else { return nil }
        self = better
    }

    /// Takes text that was decoded as Windows-1252.
    func mended(_ text: String) -> String {
        let letters = self == .cyrillic ? Self.cyrillicLetters : Self.centralLetters
        return String(
            String.UnicodeScalarView(
                text.unicodeScalars.map { $0.isASCII ? $0 : letters[$0] ?? $0 }
            )
        )
    }

    private static let centralLetters = table(
        "ŒœŸ£³¥¹ªº¯¿¼¾ÀàÃãÅåÆæÈèÊêÌìÏïÐðÑñÒòÕõØøÙùÛûÞþ",
        "ŚśźŁłĄąŞşŻżĽľŔŕĂăĹĺĆćČčĘęĚěĎďĐđŃńŇňŐőŘřŮůŰűŢţ"
    )
    private static let cyrillicLetters = table(
        "¨¸²³¯¿ªº¹"
            + String(String.UnicodeScalarView((0xC0...0xFF).compactMap(Unicode.Scalar.init))),
        "ЁёІіЇїЄє№"
            + String(String.UnicodeScalarView((0x410...0x44F).compactMap(Unicode.Scalar.init)))
    )

    private static func table(_ read: String, _ meant: String) -> [Unicode.Scalar: Unicode.Scalar] {
        Dictionary(zip(read.unicodeScalars, meant.unicodeScalars)) { first, _ in first }
    }
}
