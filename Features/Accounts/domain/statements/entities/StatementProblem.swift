enum StatementProblem: Equatable, Sendable {
    case question(StatementQuestion)
    case unreadable([SkippedLine])
    case otherCurrency(found: String, expected: Currency)
    case noTransactions
    case tooManyLines(limit: Int)
    case tooManyColumns(limit: Int)
    case invalidAnswer(StatementAnswer.Topic, String)
    case unknownColumn(String, headings: [String])
    case missingColumn(ColumnChoice.Role)
    case unknownSourceAccount(String, known: [String])
    case notATransfer
}

/// Something that only the user can settle, with the first rows as each answer would read them.
struct StatementQuestion: Equatable, Sendable {
    struct Choice: Equatable, Sendable {
        let answer: StatementAnswer
        let preview: [Transaction]
    }

    let choices: [Choice]
    /// The rows in question, if it is about those.
    var lookalikes: [Lookalike] = []
}
