import CoreDomain

/// Sorts an account's foreign records into new ones and those that the books have already.
struct MovedRecordFinder {
    /// What was found.
    struct Findings {
        let newRecords: [ForeignRecord]
        /// The records that stand for a transaction that came in another way.
        let matches: [Matching<ForeignRecord, TransactionDigest>.Pair]
    }

    let importedRows: any ImportedRowStore

    func sort(_ records: [ForeignRecord], against account: Account) throws -> Findings {
        let moved = try importedRows.rows(of: account, in: .allDays).filter {
            $0.origin == .movedIn
        }
        var again = Matching(records, moved)
        again.pair(left: \.wording, right: \.wording)

        let claimedIDs = Set(again.pairs.map(\.right.transactionID))
        let movedIDs = Set(moved.map(\.transactionID))
        let unclaimed = try transactions(of: account).filter { !claimedIDs.contains($0.id) }

        // A transaction that was moved in has the source's own day, so it counts on no other.
        var alike = Matching(again.unpairedLeft, unclaimed)
        alike.pair(left: \.wording, right: \.wording)
        alike.pair(left: \.dayAndAmount, right: \.dayAndAmount)
        alike.pairNearby(
            left: \.dayAndAmount,
            right: { digest in movedIDs.contains(digest.id) ? nil : digest.dayAndAmount }
        )
        return Findings(newRecords: alike.unpairedLeft, matches: alike.pairs)
    }

    private func transactions(of account: Account) throws -> [TransactionDigest] {
        try importedRows.transactions(of: account, in: .allDays, imported: true)
            + importedRows.transactions(of: account, in: .allDays, imported: false)
    }
}
