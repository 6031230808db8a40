/// Why a statement cannot be read, or two transactions cannot be paired.
enum StatementProblem: Equatable, Sendable {
    case unreadFormat(UnreadFormat)
    case damagedWorkbook
    /// One statement was expected, and the ZIP archive holds this many files.
    case archiveOfSeveral(count: Int)
    case unknownEncoding(String)
    case unknownSheet(String, known: [String])
    case otherCurrency(found: String, expected: Currency)
    case noTransactions
    /// The file is a statement, but all of its lines were skipped.
    case noRows(skipped: [SkippedLine])
    case answerFitsNothing(StatementAnswer)
    case tooManyLines(limit: Int)
    case tooManyColumns(limit: Int)
    case invalidAnswer(StatementAnswer.Topic, String)
    case unknownColumn(String, headings: [String])
    case missingColumn(ColumnRole)
    case unknownSourceAccount(String, known: [String])
    case notATransfer
}
