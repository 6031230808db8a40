/// An OFX or QFX file, of either the SGML or the XML kind.
///
///     <OFX><STMTRS><CURDEF>USD<ACCTID>42<BANKTRANLIST>
///     <STMTTRN><DTPOSTED>20260301<TRNAMT>-4.20<FITID>a1<NAME>Bakery
///     </BANKTRANLIST></STMTRS></OFX>
struct OFXFile {
    /// The header or the root tag is within this many bytes of the start.
    private static let signatureLength = 4096

    private let sections: [OFXSection]
    private let skipped: [SkippedLine]

    /// Fails for another format.
    init?(_ bytes: [UInt8]) {
        let start = String(decoding: bytes.prefix(Self.signatureLength), as: UTF8.self)
        let headerOrRootTag = /(?m)OFXHEADER\s*[:=]|(^|>)\s*<OFX[\s>]/
        guard start.uppercased().contains(headerOrRootTag) else { return nil }

        let parser = OFXParser(bytes)
        sections = parser.sections
        skipped = parser.skipped
    }

    /// The number of the file's account, unless it has several or names none.
    var accountNumber: String? {
        let numbers = sections.map(\.accountID).distinct
        return numbers.count == 1 && !numbers[0].isEmpty ? numbers[0] : nil
    }

    func writtenStatement(
        in currency: Currency,
        answers: StatementAnswers
    ) throws -> WrittenStatement {
        guard !sections.isEmpty else { throw AccountsError.statement(.noTransactions) }

        var statement = WrittenStatement(origin: .ofx, skipped: skipped)
        statement.rows = sections.flatMap { section in section.entries.map(\.row) }
        try accounts.keep(answers.sourceAccount, in: &statement)

        let kept = sections(ofAccount: answers.sourceAccount)
        let currencies = kept.map(\.currency)
        statement.currency = currencies.first { CurrencyUnit.rulesOut(currency, unit: $0) } ?? ""
        statement.ledgerBalance = kept.last?.ledgerBalance

        OFXExchange.convert(&statement, to: currency)
        OFXPayees.preferMemos(in: &statement.rows)

        // The standard has no grouping marks, so without commas `3.000` is three.
        if !statement.rows.contains(where: { $0.signedAmount.contains(",") }) {
            statement.usualDecimalMark = .point
        }

        let types = kept.flatMap { section in section.entries.map(\.type) }
        OFXSigns(types: types, isCard: kept.contains(where: \.isCard)).apply(to: &statement)
        return statement
    }

    private var accounts: SourceAccounts {
        let ofRows = sections.flatMap { section in
            repeatElement(section.accountID, count: section.entries.count)
        }
        return SourceAccounts(ofRows: ofRows, all: sections.map(\.accountID).distinct)
    }

    /// The sections of the chosen account, or of the first while none is chosen.
    private func sections(ofAccount choice: String?) -> [OFXSection] {
        guard choice != StatementAnswer.everyAccount else { return sections }

        let chosen = sections.first { $0.accountID.lowercased() == choice?.lowercased() }
        let accountID = (chosen ?? sections.first)?.accountID
        return sections.filter { $0.accountID == accountID }
    }
}
