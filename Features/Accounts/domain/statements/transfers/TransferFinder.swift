import CoreDomain

/// Finds imported rows in two accounts that have opposite amounts, a few days apart.
///
///     Checking  2026-03-01  -50.00  To savings
///     Savings   2026-03-03   50.00  From checking
///
/// No row is in two pairs.
struct TransferFinder {
    typealias Pair = Matching<TransactionDigest, TransactionDigest>.Pair

    let accounts: any AccountStore
    let importedRows: any ImportedRowStore

    /// Every likely transfer between open accounts, with the money out on the left.
    func allLikelyTransfers() throws -> [Pair] {
        let openAccounts = try accounts.all().filter { !$0.isClosed }
        var rowsByAccount: [Account.ID: [TransactionDigest]] = [:]
        for account in openAccounts {
            rowsByAccount[account.id] = try unpairedRows(of: account, in: .allDays)
        }

        var pairs: [Pair] = []
        var takenIDs: Set<Transaction.ID> = []
        for sender in openAccounts {
            let sent = rowsByAccount[sender.id, default: []].filter { $0.amount < 0 }
            let otherRows = partners(of: sender, among: openAccounts).flatMap { account in
                rowsByAccount[account.id, default: []]
            }
            let received = otherRows.filter { row in row.amount > 0 && !takenIDs.contains(row.id) }

            let found = pairOpposites(sent, received)
            takenIDs.formUnion(found.map(\.right.id))
            pairs += found
        }
        return pairs
    }

    /// How many of an account's rows in those days look like one side of a transfer.
    func countLikelyTransfers(of account: Account, in days: ClosedRange<CalendarDay>) throws -> Int
    {
        let otherRows = try partners(of: account, among: accounts.all()).flatMap { other in
            try unpairedRows(of: other, in: days.withNearDays)
        }
        guard !otherRows.isEmpty else { return 0 }
        return pairOpposites(try unpairedRows(of: account, in: days), otherRows).count
    }

    private func partners(of account: Account, among candidates: [Account]) -> [Account] {
        candidates.filter { other in
            other.id != account.id && other.currency == account.currency && !other.isClosed
        }
    }

    private func unpairedRows(
        of account: Account,
        in days: ClosedRange<CalendarDay>
    ) throws -> [TransactionDigest] {
        let rows = try importedRows.transactions(of: account, in: days, imported: true)
        return rows.filter { row in row.isPlain && row.amount != 0 }
    }

    private func pairOpposites(_ rows: [TransactionDigest], _ others: [TransactionDigest]) -> [Pair]
    {
        var matching = Matching(rows, others)
        matching.pairNearby(
            left: \.dayAndAmount,
            right: { other in MatchKey(date: other.date, amount: -other.amount) }
        )
        return matching.pairs
    }
}
