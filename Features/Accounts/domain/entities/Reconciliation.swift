import CoreDomain

/// The end of a bank statement as the user typed it.
struct ClosingDraft: Equatable, Sendable {
    let account: String
    let date: CalendarDay
    let balance: String
}

/// The books held against one statement. A row is ticked by being cleared.
struct Reconciliation: Equatable, Sendable {
    /// A likely reason for the difference.
    enum Culprit: Equatable, Sendable {
        /// Ticking this row would settle it.
        case unticked(Transaction)
        /// Unticking this row would.
        case notOnStatement(Transaction)
        /// So would that, and another ticked row looks the same.
        case duplicate(Transaction)
        case flippedSign(Transaction)
        /// The statement's balance has the wrong sign, as when a card prints what is owed.
        case flippedBalance
    }

    let account: Account
    let date: CalendarDay
    let statement: Money
    /// The opening balance and the rows that were reconciled before, in minor units.
    let settled: Int
    /// Those up to the date that are not yet reconciled, oldest first.
    let rows: [Transaction]
    let tickedBalance: Money
    /// The likeliest few.
    private(set) var culprits: [Culprit] = []

    init(account: Account, date: CalendarDay, statement: Money, settled: Int, rows: [Transaction]) {
        (self.account, self.date, self.statement, self.settled, self.rows) = (account, date, statement, settled, rows)
        let ticked = rows.reduce(settled) { $0 + ($1.status == .cleared ? $1.amount.minorUnits : 0) }
        tickedBalance = Money(ticked, account.currency)
        culprits = findCulprits()
    }

    var difference: Money { Money(statement.minorUnits - tickedBalance.minorUnits, account.currency) }

    func setting(_ status: Transaction.Status, of ids: Set<Int>) -> Reconciliation {
        var rows = rows
        for index in rows.indices where ids.contains(rows[index].id) { rows[index].status = status }
        return Reconciliation(account: account, date: date, statement: statement, settled: settled, rows: rows)
    }

    private func findCulprits() -> [Culprit] {
        let gap = difference.minorUnits
        guard gap != 0 else { return [] }
        guard statement != tickedBalance.negated else { return [.flippedBalance] }
        func rows(_ status: Transaction.Status, of amount: Int) -> [Transaction] {
            self.rows.filter { $0.status == status && $0.amount.minorUnits == amount }
        }
        let surplus = rows(.cleared, of: -gap)
        let twins = zip(surplus, surplus.dropFirst()).filter { $1.date <= $0.date.adding(days: 5) }.map(\.1)
        let all: [Culprit] =
            (twins.isEmpty ? surplus.map { .notOnStatement($0) } : twins.map { .duplicate($0) })
            + rows(.uncleared, of: gap).map { .unticked($0) }
            + (gap.isMultiple(of: 2) ? rows(.cleared, of: -gap / 2).map { .flippedSign($0) } : [])
        return Array(all.prefix(3))
    }
}
