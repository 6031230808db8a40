import CoreDomain

extension BankStatement {
    /// Takes the balance after the newest row from the column of balances, or else from a line
    /// such as "Closing balance, 1,204.50". Call it once the rows are oldest first.
    mutating func findLastBalance(
        in read: ReadRows,
        by runningBalance: RunningBalance,
        summaryLine: Int?,
        currency: Currency
    ) {
        let amount = Self.lastRunningBalance(in: read, by: runningBalance) ?? summaryLine
        guard let amount, let day = days?.upperBound else { return }
        lastBalance = Balance(date: day, amount: Money(amount, currency))
    }

    /// A balance that moves against the amounts is a debt written as positive, so it is reversed.
    /// One row cannot show which way its balance moves, and is taken as it stands.
    private static func lastRunningBalance(
        in read: ReadRows,
        by runningBalance: RunningBalance
    ) -> Int? {
        guard read.entries.count > 1 else { return read.entries.first?.balance }

        // A balance from before each row adds up as if the order were reversed.
        let isBalanceBeforeRow =
            runningBalance.movesAgainstAmounts
            && read.isNewestFirst == !runningBalance.isNewestFirst
        guard runningBalance.holds, !isBalanceBeforeRow else { return nil }

        let newest = runningBalance.isNewestFirst ? read.entries.first : read.entries.last
        return newest?.balance.map { balance in
            runningBalance.movesAgainstAmounts ? -balance : balance
        }
    }
}
