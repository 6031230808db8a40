/// Holds an account's transactions against the closing balance of a bank statement.
struct StatementComparer {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let totals: any TotalsQuery

    func compare(with closing: ClosingDraft) throws -> Reconciliation {
        let account = try AccountLookup(accounts).openAccount(named: closing.account)
        let statementBalance = try Money(typed: closing.balance, account.currency)

        var filter = TransactionFilter(accountID: account.id, to: closing.date)
        filter.statuses = [.reconciled]
        let reconciledMovement = try totals.sum(matching: filter)
        filter.statuses = [.uncleared, .cleared]
        let openRows = try transactions.all(matching: filter)

        return Reconciliation(
            account: account,
            date: closing.date,
            statement: statementBalance,
            settled: Money(account.opening.minorUnits + reconciledMovement, account.currency),
            rows: openRows.reversed()
        )
    }
}
