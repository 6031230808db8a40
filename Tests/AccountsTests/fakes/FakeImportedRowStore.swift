import CoreDomain

@testable import Accounts

/// Keeps imported rows and corrections in memory.
struct FakeImportedRowStore: ImportedRowStore {
    struct Table {
        var rows: [Account.ID: [ImportedRow]] = [:]
        var corrections: [Account.ID: [ImportedCorrection]] = [:]
    }

    let storage: FakeStorage

    private var table: Table { storage.tables.importedRows }
    private var transactionStore: FakeTransactionStore { FakeTransactionStore(storage: storage) }

    func rows(of account: Account, in days: ClosedRange<CalendarDay>) -> [ImportedRow] {
        table.rows[account.id, default: []].filter { days.contains($0.date) }
    }

    func transactions(
        of account: Account,
        in days: ClosedRange<CalendarDay>,
        imported: Bool
    ) -> [TransactionDigest] {
        let importedIDs = Set(table.rows[account.id, default: []].map(\.transactionID))
        let newestFirst = transactionStore.all(matching: TransactionFilter(accountID: account.id))
        let wanted = newestFirst.filter { transaction in
            days.contains(transaction.date) && importedIDs.contains(transaction.id) == imported
        }
        return wanted.reversed().map { transaction in
            TransactionDigest(
                id: transaction.id,
                date: transaction.date,
                amount: transaction.amount.minorUnits,
                fingerprint: Fingerprint(of: transaction.payee),
                isPlain: transaction.splits.isEmpty && transaction.counterpart == nil
            )
        }
    }

    func add(_ rows: [BankStatement.Row], to account: Account, from origin: StatementOrigin) {
        for row in rows {
            let saved = transactionStore.save(row.transaction(in: account))
            note([ImportedRow(row, from: origin, transactionID: saved.id)], in: account)
        }
    }

    func note(_ rows: [ImportedRow], in account: Account) {
        for row in rows {
            storage.tables.importedRows.rows[account.id, default: []].append(row)
        }
    }

    func reassignRows(of oldID: Transaction.ID, to newID: Transaction.ID) {
        storage.tables.importedRows.rows = table.rows.mapValues { rows in
            rows.map { row in
                var row = row
                if row.transactionID == oldID {
                    row.transactionID = newID
                }
                return row
            }
        }
    }

    func corrections(of account: Account) -> [ImportedCorrection] {
        table.corrections[account.id, default: []]
    }

    func note(_ correction: ImportedCorrection, in account: Account) {
        storage.tables.importedRows.corrections[account.id, default: []].append(correction)
    }
}
