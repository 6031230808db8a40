import CoreDomain

/// An account's transactions, held against the closing balance of one statement.
///
/// The user ticks the rows that the statement shows, until no difference is left. A row that is
/// cleared starts out ticked.
///
///     reconciliation.set([rent], ticked: true)
///     reconciliation.difference  // 0.00 USD
struct Reconciliation: Equatable, Sendable {
    /// A likely reason for the difference.
    enum Culprit: Equatable, Sendable {
        /// Ticking this row would settle the difference.
        case unticked(Transaction)
        /// Unticking this row would settle the difference.
        case notOnStatement(Transaction)
        /// Unticking this row would settle the difference, and another ticked row looks like it.
        case duplicate(Transaction)
        /// The difference is twice this row, so its sign may be wrong.
        case flippedSign(Transaction)
        /// The statement's balance has the wrong sign, as when a card prints what is owed.
        case flippedBalance
    }

    /// A purchase that was both typed in and imported can have dates this many days apart.
    private static let mostDaysBetweenDuplicates = 5

    let account: Account
    /// The statement's last day.
    let date: CalendarDay
    /// The statement's closing balance.
    let statement: Money
    /// The transactions up to that day that are not reconciled yet, oldest first.
    let rows: [Transaction]
    private(set) var tickedIDs: Set<Transaction.ID> = []
    private(set) var tickedBalance: Money
    /// Lets each tick find the culprits without reading every row.
    private let rowIndicesByAmount: [Int: [Int]]

    /// `settled` is the opening balance plus the transactions that were reconciled before.
    init(
        account: Account,
        date: CalendarDay,
        statement: Money,
        settled: Money,
        rows: [Transaction]
    ) {
        self.account = account
        self.date = date
        self.statement = statement
        self.rows = rows
        tickedBalance = settled
        rowIndicesByAmount = Dictionary(grouping: rows.indices) { rows[$0].amount.minorUnits }

        set(rows.filter { $0.status == .cleared }, ticked: true)
    }

    /// How much more the statement shows than the ticked rows come to.
    var difference: Money {
        Money(statement.minorUnits - tickedBalance.minorUnits, account.currency)
    }

    /// Every single mistake that would explain the difference, the likeliest first.
    var culprits: [Culprit] {
        let gap = difference.minorUnits
        guard gap != 0 else { return [] }
        guard statement != tickedBalance.negated else { return [.flippedBalance] }

        var culprits = wronglyTicked(among: rows(ofAmount: -gap, ticked: true))
        culprits += rows(ofAmount: gap, ticked: false).map(Culprit.unticked)
        // A row of 20.00 that should be -20.00 leaves a gap of -40.00.
        if gap.isMultiple(of: 2) {
            culprits += rows(ofAmount: -gap / 2, ticked: true).map(Culprit.flippedSign)
        }
        return culprits
    }

    mutating func set(_ rows: [Transaction], ticked: Bool) {
        var balance = tickedBalance.minorUnits
        for row in rows where tickedIDs.contains(row.id) != ticked {
            if ticked {
                tickedIDs.insert(row.id)
                balance += row.amount.minorUnits
            } else {
                tickedIDs.remove(row.id)
                balance -= row.amount.minorUnits
            }
        }
        tickedBalance = Money(balance, account.currency)
    }

    /// Among ticked rows of one amount, those that closely follow another are the best suspects.
    private func wronglyTicked(among suspects: [Transaction]) -> [Culprit] {
        var duplicates: [Culprit] = []
        for (earlier, later) in zip(suspects, suspects.dropFirst())
        where later.date <= earlier.date.adding(days: Self.mostDaysBetweenDuplicates) {
            duplicates.append(.duplicate(later))
        }
        return duplicates.isEmpty ? suspects.map(Culprit.notOnStatement) : duplicates
    }

    private func rows(ofAmount amount: Int, ticked: Bool) -> [Transaction] {
        let candidates = rowIndicesByAmount[amount, default: []].map { rows[$0] }
        return candidates.filter { tickedIDs.contains($0.id) == ticked }
    }
}
