/// Something that does not stop an import, but that the user should check.
enum ImportWarning: Equatable, Sendable {
    case runningBalanceBreaks(count: Int, firstLine: Int)
    /// The opening balance and the rows do not add up to the closing balance.
    case closingBalanceDiffers(by: Money)
    case booksDiffer(from: BankStatement.Balance, books: Money)
    /// The newest rows have no balance, as pending ones often have not.
    case mayBePending(line: Int)
    case allMoneyIn
    case garbled
    /// A column of money out has as many negative amounts as positive ones.
    case readAsRefund(line: Int)
    case splitsDropped(line: Int)
    /// New rows that have the day and amount of rows imported before, in other words.
    case reworded(Int)
    /// A day number, whose first day differs among spreadsheets, or an amount with an exponent, which may be rounded.
    case spreadsheetNumber(String, as: String)
    case remembered(StatementAnswer)
}
