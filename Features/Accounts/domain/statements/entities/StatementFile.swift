/// A statement held in memory, so that it can be read again with other answers.
struct StatementFile: Sendable {
    /// The same for all files that a bank writes in one shape. Answers are remembered under it.
    let layout: String
    let reader: @Sendable (Currency, StatementAnswers) throws -> BankStatement
    /// The path that it was loaded from.
    var name = ""
    /// The bank's number for the account, if the file names exactly one.
    var accountNumber: String?

    func read(in currency: Currency, answers: StatementAnswers) throws -> BankStatement {
        try reader(currency, answers)
    }
}
