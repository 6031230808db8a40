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
    /// Those up to the date that are not yet reconciled, oldest first.
    let rows: [Transaction]
    private(set) var tickedIDs: Set<Int> = []
    private(set) var tickedBalance: Money
    /// Places in `rows`, so that a tick finds the culprits without reading every row.
    private let placesByAmount: [Int: [Int]]

    /// `settled` is the opening balance with the rows that were reconciled before.
    init(account: Account, date: CalendarDay, statement: Money, settled: Money, rows: [Transaction])
    {
        (self.account, self.date, self.statement, tickedBalance, self.rows) = (
            account, date, statement, settled, rows
        )
        placesByAmount = Dictionary(grouping: rows.indices) { rows[$0].amount.minorUnits }
        set(rows.filter { $0.status == .cleared }, ticked: true)
    }

    var difference: Money {
        Money(statement.minorUnits - tickedBalance.minorUnits, account.currency)
    }

    mutating func set(_ rows: [Transaction], ticked: Bool) {
        for row in rows where tickedIDs.contains(row.id) != ticked {
            tickedIDs.formSymmetricDifference([row.id])
            let step = ticked ? row.amount.minorUnits : -row.amount.minorUnits
            tickedBalance = Money(tickedBalance.minorUnits + step, account.currency)
        }
    }

    /// The likeliest few.
    var culprits: [Culprit] {
        let gap = difference.minorUnits
        guard gap != 0 else { return [] }
        guard statement != tickedBalance.negated else { return [.flippedBalance] }
        let surplus = rows(of: -gap, ticked: true)
        let twins = zip(surplus, surplus.dropFirst()).filter { $1.date <= $0.date.adding(days: 5) }
            .map(\.1)
        let all: [Culprit] =
            (twins.isEmpty ? surplus.map { .notOnStatement($0) } : twins.map { .duplicate($0) })
            + rows(of: gap, ticked: false).map { .unticked($0) }
            + (gap.isMultiple(of: 2)
                ? rows(of: -gap / 2, ticked: true).map { .flippedSign($0) } : [])
        return all
    }

    private func rows(of amount: Int, ticked: Bool) -> [Transaction] {
        placesByAmount[amount, default: []].map { rows[$0] }.filter {
            tickedIDs.contains($0.id) == ticked
        }
    }
}
