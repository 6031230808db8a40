import CoreFiles

/// Picks a text's reader by its content rather than by its name.
extension StatementFile {
    /// An OFX file may be one long line, so its tags are limited too. A value has up to two.
    private static let tagLimit = 2 * FileStatementSource.lineLimit

    /// Takes UTF-8 with line feeds. What is in no other format is tried as CSV.
    init(text: [UInt8], name: String) throws {
        // CAMT takes dozens of lines for a row, and is read piece by piece. Its size is its limit.
        let isCAMT = CAMTParser.recognises(text)
        if !isCAMT {
            try Self.checkSize(of: text)
        }
        let bytes = Self.withoutTerminalCodes(text)

        if let ofx = OFXFile(bytes) {
            self.init(layout: "ofx", writtenBy: ofx.writtenStatement)
            accountNumber = ofx.accountNumber
        } else if isCAMT {
            self.init(try CAMTParser.file(bytes, name: name))
        } else if MT940Parser.recognises(bytes) {
            self.init(MT940Parser.file(bytes))
        } else if let qif = QIFFile(bytes) {
            self.init(
                layout: "qif",
                writtenBy: { _, answers in try qif.writtenStatement(answers: answers) }
            )
        } else if let format = UnreadFormat(text: bytes) {
            throw AccountsError.statement(.unreadFormat(format))
        } else {
            let csv = try CSVFile(bytes)
            self.init(layout: csv.layoutKey, writtenBy: csv.writtenStatement)
            accountNumber = csv.accountNumber
        }
    }

    /// Joins the two stages of a reading: a format finds the cells, and all formats share the
    /// interpreter that gives them their values.
    init(
        layout: String,
        writtenBy format:
            @escaping @Sendable (Currency, StatementAnswers) throws -> WrittenStatement
    ) {
        self.init(
            layout: layout,
            reader: { currency, answers in
                let written = try format(currency, answers)
                return try StatementInterpreter(written, in: currency, answers: answers).statement()
            }
        )
    }

    init(_ workbook: WorkbookFile) {
        self.init(layout: workbook.layoutKey, writtenBy: workbook.writtenStatement)
        accountNumber = workbook.accountNumber
    }

    private init(_ periods: PeriodFile) {
        self.init(layout: periods.origin.rawValue, writtenBy: periods.writtenStatement)
        accountNumber = periods.accountNumber
    }

    /// They go before the cells are found, because a colour such as `[1;32m` has a separator in it.
    private static func withoutTerminalCodes(_ bytes: [UInt8]) -> [UInt8] {
        guard bytes.contains(ASCII.escape) else { return bytes }

        let lines = bytes.split(separator: ASCII.lineFeed, omittingEmptySubsequences: false)
        let plainLines = lines.map { String(decoding: $0, as: UTF8.self).withoutTerminalCodes }
        return Array(plainLines.joined(separator: "\n").utf8)
    }

    private static func checkSize(of bytes: [UInt8]) throws(AccountsError) {
        let lineLimit = FileStatementSource.lineLimit
        let lineCount = bytes.count { $0 == ASCII.lineFeed }
        let tagCount = bytes.count { $0 == ASCII.lessThan }
        guard lineCount <= lineLimit, tagCount <= tagLimit else {
            throw .statement(.tooManyLines(limit: lineLimit))
        }
    }
}
