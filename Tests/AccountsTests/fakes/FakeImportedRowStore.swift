import CoreDomain

@testable import Accounts

struct FakeImportedRowStore: ImportedRowStore {
    typealias Table = [Account.ID: [ImportedRow]]

    let storage: FakeStorage

    private var transactions: FakeTransactionStore { FakeTransactionStore(storage: storage) }

    func rows(of account: Account, in days: ClosedRange<CalendarDay>) -> [ImportedRow] {
        storage.tables.importedRows[account.id, default: []].filter { days.contains($0.date) }
    }

    func entries(of account: Account, in days: ClosedRange<CalendarDay>, imported: Bool) -> [Entry]
    {
        let ids = Set(storage.tables.importedRows[account.id, default: []].map(\.transactionID))
        let filter = TransactionFilter(
            accountID: account.id,
            from: days.lowerBound,
            to: days.upperBound
        )
        let oldestFirst = transactions.all(matching: filter).reversed()
        return oldestFirst.filter { ids.contains($0.id) == imported }.map { row in
            Entry(
                id: row.id,
                date: row.date,
                amount: row.amount.minorUnits,
                fingerprint: Fingerprint(of: row.payee),
                isPlain: row.splits.isEmpty && row.counterpart == nil
            )
        }
    }

    func add(_ rows: [BankStatement.Row], to account: Account, from origin: StatementOrigin) {
        let added = rows.map { row in
            (id: transactions.save(row.transaction(in: account)).id, row: row)
        }
        note(added, in: account, from: origin)
    }

    func note(
        _ rows: some Sequence<(id: Int, row: BankStatement.Row)>,
        in account: Account,
        from origin: StatementOrigin
    ) {
        for (id, row) in rows {
            storage.tables.importedRows[account.id, default: []].append(
                ImportedRow(
                    transactionID: id,
                    origin: origin,
                    date: row.date,
                    amount: row.amount,
                    fingerprint: row.fingerprint,
                    bankID: row.bankID
                )
            )
        }
    }
}
