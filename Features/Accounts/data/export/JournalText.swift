/// Writes the user's text so that a journal cannot take any of it for syntax.
enum JournalText {
    /// `;` would start a comment, and square brackets would give a date.
    private static let harmlessMarks: [Unicode.Scalar: Unicode.Scalar] = [
        ";": ",",
        "[": "(",
        "]": ")",
    ]

    /// Such as `-1234.50 USD`.
    static func amount(_ money: Money) -> String {
        "\(money.decimal) \(money.currency.code)"
    }

    /// An account or a category on one line with single spaces, because two spaces end a name.
    static func name(_ text: String) -> String {
        let words = text.unicodeScalars.split { scalar in
            scalar.properties.isWhitespace || scalar.properties.generalCategory == .control
        }
        return words.map(String.init).joined(separator: " ")
    }

    /// A journal's tag is one word and a colon, so "Rome 2026" becomes "Rome-2026:". What follows
    /// a name's own colon is the tag's value, so "trip:Rome" becomes "trip: Rome".
    static func tag(_ text: String) -> String {
        let parts = remark(text).split(separator: ":", maxSplits: 1)
        let word = parts.first?.split(separator: " ").joined(separator: "-") ?? ""
        let value = parts.dropFirst().map { " " + name(String($0)) }.joined()
        return "\(word):\(value)"
    }

    /// A payee or a note on one line. "a; [1/2]" becomes "a, (1/2)".
    static func remark(_ text: String) -> String {
        var remark = ""
        for scalar in name(text).unicodeScalars {
            remark.unicodeScalars.append(harmlessMarks[scalar] ?? scalar)
        }
        // Ledger would evaluate what follows `::` as an expression.
        return remark.split(separator: "::", omittingEmptySubsequences: false)
            .joined(separator: ": :")
    }
}
