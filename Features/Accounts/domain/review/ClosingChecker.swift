import CoreDomain

/// Finds the balance at which each open account can be reconciled next.
struct ClosingChecker {
    let accounts: any AccountStore
    let transactions: any TransactionStore
    let totals: any TotalsQuery
    let closingBalances: any ClosingBalanceStore

    /// An account has a check only while it has cleared transactions that are not reconciled.
    func checks() throws -> [ClosingCheck] {
        try accounts.all().filter { !$0.isClosed }.compactMap(check)
    }

    /// The statement's balance serves until its rows are reconciled. Without one, the books'
    /// balance on the day of the latest cleared row does.
    private func check(_ account: Account) throws -> ClosingCheck? {
        let cleared = TransactionFilter(accountID: account.id, statuses: [.cleared])
        guard let latest = try transactions.page(matching: cleared, skipping: 0, limit: 1).first
        else { return nil }

        if let closing = try closingBalances.balance(of: account) {
            let check = try check(account, on: closing.date, against: closing.amount)
            if check.rowCount > 0 {
                return check
            }
        }
        return try check(account, on: latest.date, against: nil)
    }

    private func check(
        _ account: Account,
        on date: CalendarDay,
        against statement: Money?
    ) throws -> ClosingCheck {
        var filter = TransactionFilter(accountID: account.id, to: date)
        filter.statuses = [.cleared, .reconciled]
        let movement = try totals.sum(matching: filter)
        filter.statuses = [.cleared]

        return ClosingCheck(
            account: account,
            date: date,
            statement: statement,
            cleared: Money(account.opening.minorUnits + movement, account.currency),
            rowCount: try totals.count(matching: filter)
        )
    }
}
