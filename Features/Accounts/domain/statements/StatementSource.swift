protocol StatementSource: Sendable {
    func open(_ path: String) async -> Result<any StatementFile, AccountsError>
}

/// A statement held in memory, so that it can be read again with other answers.
protocol StatementFile: Sendable {
    /// The same for all files that a bank writes in one shape. Answers are remembered under it.
    var layout: String { get }
    func read(in currency: Currency, answers: StatementAnswers) throws -> BankStatement
}
