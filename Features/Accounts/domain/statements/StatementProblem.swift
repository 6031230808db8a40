/// Why a statement cannot be read, or two transactions cannot be paired.
enum StatementProblem: Equatable, Sendable {
    case otherCurrency(found: String, expected: Currency)
    case noTransactions
    case tooManyLines(limit: Int)
    case tooManyColumns(limit: Int)
    case invalidAnswer(StatementAnswer.Topic, String)
    case unknownColumn(String, headings: [String])
    case missingColumn(ColumnRole)
    case unknownSourceAccount(String, known: [String])
    case notATransfer
}
