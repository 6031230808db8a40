/// Something that does not stop an import, but that the user should check.
enum ImportWarning: Equatable, Sendable {
    case runningBalanceBreaks(count: Int, firstLine: Int)
    /// The opening balance and the rows do not add up to the closing balance. Its line is given
    /// for a format that may have several.
    case closingBalanceDiffers(by: Money, line: Int? = nil)
    /// The bank's balance is not what the books have for that day.
    case booksDiffer(from: BankStatement.Balance, books: Money)
    /// The newest rows have no balance, which is usual for pending ones.
    case mayBePending(line: Int)
    case allMoneyIn
    /// The payees look as if the file is in an encoding that is not read.
    case garbled
    /// A column of money out has as many negative amounts as positive ones.
    case readAsRefund(line: Int)
    case splitsDropped(line: Int)
    /// This many new rows have the day and amount of earlier rows, but another payee.
    case reworded(Int)
    /// A day number, whose day 0 differs among spreadsheets, or an amount that may be rounded.
    case spreadsheetNumber(String, as: String)
    /// The column of accounts names so many that it is taken for the other party's.
    case manyAccounts(count: Int)
    /// Names of categories were cut to the length that the books allow.
    case categoriesShortened(count: Int, limit: Int)
    /// An answer that was given for an earlier file was used again.
    case remembered(StatementAnswer)
    /// The dates have no year, so it is taken from the lines above them.
    case yearAssumed(String, as: String)
    /// This many foreign amounts were converted at the rate that the file gives.
    case converted(count: Int)

    /// In how many places it says that the rows do not add up to the file's balances.
    var balanceBreakCount: Int {
        switch self {
        case .runningBalanceBreaks(let count, _): count
        case .closingBalanceDiffers: 1
        default: 0
        }
    }
}
