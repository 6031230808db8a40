import CoreDomain

/// Finds movements of money that show on the statements of two accounts.
struct TransferFinder {
    let accounts: any AccountStore
    let importedRows: any ImportedRowStore

    /// Rows from two accounts' statements with opposite amounts, a few days apart. No row is in two pairs.
    func likelyTransfers(of account: Account, in days: ClosedRange<CalendarDay>) throws -> [(
        Entry, Entry
    )] {
        let near = days.widened(by: MergePlan.nearDays)
        func loose(_ account: Account, _ days: ClosedRange<CalendarDay>) throws -> [Entry] {
            try importedRows.entries(of: account, in: days, imported: true).filter {
                $0.isPlain && $0.amount != 0
            }
        }
        let others = try accounts.all().filter {
            $0.id != account.id && $0.currency == account.currency && !$0.isClosed
        }
        .flatMap { try loose($0, near) }
        guard !others.isEmpty else { return [] }
        var matching = Matching(try loose(account, days), others)
        matching.pair(
            within: MergePlan.nearDays,
            { MatchKey($0.date, $0.amount) },
            { MatchKey($0.date, -$0.amount) }
        )
        return matching.pairs
    }
}
