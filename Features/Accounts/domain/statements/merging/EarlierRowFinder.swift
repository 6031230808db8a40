import CoreDomain

/// Loads the rows of earlier statements that a new statement may repeat.
struct EarlierRowFinder {
    /// Tells apart the versions of a transaction whose amount the bank has corrected.
    private struct Version: Hashable {
        let transactionID: Transaction.ID
        let amount: Int

        init(_ row: ImportedRow) {
            transactionID = row.transactionID
            amount = row.amount
        }
    }

    let importedRows: any ImportedRowStore

    func rows(
        of account: Account,
        in days: ClosedRange<CalendarDay>,
        for origin: StatementOrigin
    ) throws -> [ImportedRow] {
        // The same transaction may have come from two origins, with dates some days apart.
        let stored = try importedRows.rows(of: account, in: days.withNearDays)
        let rows = oneForEachTransaction(stored, preferring: origin)
        guard origin == .export else { return rows }

        return try rows + editedRows(of: account, in: days, since: rows)
    }

    /// A transaction that came from several origins must not make two rows look like duplicates.
    private func oneForEachTransaction(
        _ rows: [ImportedRow],
        preferring origin: StatementOrigin
    ) -> [ImportedRow] {
        guard rows.contains(where: { $0.origin != origin }) else { return rows }

        var covered = Set(rows.lazy.filter { $0.origin == origin }.map(Version.init))
        return rows.filter { row in row.origin == origin || covered.insert(Version(row)).inserted }
    }

    /// The app's own export has each transaction as the user left it, and not as the bank gave it.
    private func editedRows(
        of account: Account,
        in days: ClosedRange<CalendarDay>,
        since rows: [ImportedRow]
    ) throws -> [ImportedRow] {
        let transactions = try importedRows.transactions(of: account, in: days, imported: true)
        var unchanged = Matching(transactions, rows)
        unchanged.pair(left: \.wording, right: \.wording)

        return unchanged.unpairedLeft.map { transaction in
            ImportedRow(
                transactionID: transaction.id,
                origin: .export,
                date: transaction.date,
                amount: transaction.amount,
                fingerprint: transaction.fingerprint
            )
        }
    }
}
