import CoreDomain
import CoreFiles

/// The readers of statements, of other programs' books and of exchange rates.
enum Target: String, FuzzTarget {
    case csv, ofx, qif, camt, mt940, xlsx, zip
    case books, journal, archive, rates

    /// These have two, no and eight decimals.
    private static let currencyCodes = ["USD", "JPY", "BTC"]

    func read(_ input: FuzzInput) throws {
        let currency = try Currency(input.pick(from: Self.currencyCodes))
        switch self {
        case .csv, .ofx, .qif, .camt, .mt940, .zip:
            try readStatement(input.file, in: currency)
        case .xlsx:
            try readStatement(workbook(withSheet: input.text).file, in: currency)
        case .books, .journal, .archive:
            try readBooks(input, in: currency)
        case .rates:
            _ = try ECBRateFile.rates(inZip: ZipBuilder.archive(of: ["rates.csv": input.text]))
        }
    }

    private func readStatement(_ input: InputFile, in currency: Currency) throws {
        let file = try FileStatementSource.file(input)
        let statement = try file.read(in: currency, answers: StatementAnswers())
        precondition(statement.rows.allSatisfy { abs($0.amount) < Money.limit })

        if let answer = statement.ambiguities.first?.answers.last {
            _ = try file.read(in: currency, answers: StatementAnswers([answer]))
        }
    }

    private func readBooks(_ input: FuzzInput, in currency: Currency) throws {
        // A journal could name any file of this computer to include.
        guard try !input.file.text().contains("include") else { return }

        let file = try FileForeignBooksSource.file(input.file)
        let books = try file.read(currency, StatementAnswers())
        try books.check()

        let plan = MoveInPlan(books)
        let names = Set(plan.accounts.map(\.name))
        precondition(names.allSatisfy { $0.count <= Name.longest })
        precondition(plan.records.allSatisfy { names.contains($0.account) })
    }

    /// Hardly any change to a workbook keeps its checksums right, so the sheet is packed here.
    private func workbook(withSheet sheet: String) -> FuzzInput {
        let bytes = ZipBuilder.archive(of: [
            "xl/workbook.xml": #"<w><sheets><sheet name="A" id="a"/></sheets></w>"#,
            "xl/_rels/workbook.xml.rels": """
            <r><Relationship Id="a" Type="/worksheet" Target="sheet"/>
            <Relationship Id="b" Type="/styles" Target="styles"/></r>
            """,
            "xl/styles": """
            <s><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="20"/></cellXfs></s>
            """,
            "xl/sheet": sheet,
        ])
        return FuzzInput(bytes: bytes)
    }
}
