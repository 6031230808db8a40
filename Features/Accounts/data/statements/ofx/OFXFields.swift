/// The values inside one OFX transaction or statement, by the names of their tags.
struct OFXFields {
    /// The length of `20260301`.
    private static let dayLength = 8

    let line: Int
    private var values: [String: String] = [:]

    init(line: Int) {
        self.line = line
    }

    /// Empty text for a tag that is missing.
    subscript(name: String) -> String {
        get { values[name] ?? "" }
        set { values[name] = newValue }
    }

    /// The day of `20260301233000[-8:PST]` as it is written. Applying the time zone would move
    /// evening purchases to another day.
    func day(_ name: String) -> String {
        let text = self[name]
        let startsWithDay = text.utf8.prefix(Self.dayLength).allSatisfy(\.isDigit)
        return startsWithDay ? String(text.prefix(Self.dayLength)) : text
    }

    /// These fields as a transaction.
    func row() throws(SkippedLine.Flaw) -> WrittenStatement.Row {
        var row = WrittenStatement.Row(
            line: line,
            date: day(values["DTPOSTED"] == nil ? "DTUSER" : "DTPOSTED"),
            signedAmount: self["TRNAMT"],
            currency: self["CURRENCY CURSYM"],
            payee: payee,
            note: self["MEMO"],
            bankID: self["FITID"],
            correction: try correction(),
            exchangeRate: self["CURRATE"]
        )
        // A row that only deletes another needs no amount of its own.
        if row.correction?.action == .delete, row.signedAmount.isEmpty {
            row.signedAmount = "0"
        }
        return row
    }

    /// A cheque or a fee often has neither a name nor a memo.
    private var payee: String {
        if let text = values["NAME"] ?? values["MEMO"] {
            return text
        }
        if let number = values["CHECKNUM"] {
            return "Check \(number)"
        }
        return self["TRNTYPE"]
    }

    /// `<CORRECTFITID>A<CORRECTACTION>REPLACE` puts this row in the place of the row with id `A`.
    private func correction() throws(SkippedLine.Flaw) -> BankStatement.Correction? {
        guard let correctedID = values["CORRECTFITID"] else { return nil }

        let word = self["CORRECTACTION"]
        guard let action = BankStatement.Correction.Action(rawValue: word.lowercased()) else {
            throw .correction(word)
        }
        return BankStatement.Correction(correctedID: correctedID, action: action)
    }
}
