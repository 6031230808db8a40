import CoreDomain
import CoreFiles

/// A bank's CSV or TSV, whose layout is worked out from its first rows.
struct CSVFile {
    private var bytes: [UInt8]
    private var sample: CSVSample

    init(_ bytes: [UInt8]) throws {
        (self.bytes, sample) = (bytes, try CSVSample(bytes))
        if let page = CodePage(improving: sample) {
            self.bytes = Array(page.mended(String(decoding: bytes, as: UTF8.self)).utf8)
            sample = try CSVSample(self.bytes)
        }
        guard !sample.columns.isEmpty else { throw AccountsError.statement(.noTransactions) }
    }

    var layout: String { sample.layout }

    func read(in currency: Currency, answers: StatementAnswers) throws -> BankStatement {
        let isOwnExport = OwnExport.heads(sample.header)
        let layout =
            isOwnExport ? OwnExport.layout : try CSVLayout(sample, in: currency, answers: answers)
        var (reader, lines) = (
            CSVReader(bytes: bytes),
            CSVLines(sample, layout, lineCount: bytes.count { $0 == 10 } + 1)
        )
        while let row = try reader.next() {
            if row.line.isMultiple(of: 4096) { try Task.checkCancellation() }
            lines.add(sample.spreadsheet.mended(row))
        }
        var written = lines.written
        // With many values, the column is the other party's account.
        let accounts = lines.owners.distinct
        if accounts.count <= 20 && !accounts.contains("") || isOwnExport {
            try written.keepOneAccount(
                owners: lines.owners,
                among: accounts,
                chosen: answers.sourceAccount,
                offersAll: !isOwnExport
            )
        }
        var statement = try written.entity(in: currency, answers: answers)
        statement.warnings += sample.spreadsheet.warnings
        return statement
    }
}
