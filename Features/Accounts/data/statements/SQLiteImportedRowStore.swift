import CoreDatabase
import CoreDomain

/// Keeps imported rows and corrections in SQLite. Their `day` counts from 1970.
///
/// The tables have no index, because one scan for each import costs less than keeping one up.
struct SQLiteImportedRowStore: ImportedRowStore {
    let connection: Connection

    func rows(of account: Account, in days: ClosedRange<CalendarDay>) throws -> [ImportedRow] {
        try connection.rows(
            """
            SELECT transaction_id, origin, day, amount, fingerprint, bank_id FROM imported_rows
            WHERE account_id = \(account.id)
                AND day BETWEEN \(days.lowerBound.ordinal) AND \(days.upperBound.ordinal)
            """
        ) { row in
            try ImportedRow(
                transactionID: row["transaction_id"],
                origin: row["origin"],
                date: CalendarDay(ordinal: row["day"]),
                amount: row["amount"],
                fingerprint: Fingerprint(rawValue: row["fingerprint"]),
                bankID: row["bank_id"]
            )
        }
    }

    func transactions(
        of account: Account,
        in days: ClosedRange<CalendarDay>,
        imported: Bool
    ) throws -> [TransactionDigest] {
        try connection.rows(
            """
            SELECT id, date, amount, payee,
                counterpart_id IS NULL
                    AND NOT EXISTS (SELECT 1 FROM splits WHERE transaction_id = t.id) AS is_plain
            FROM transactions t
            WHERE account_id = \(account.id)
                AND date BETWEEN \(days.lowerBound) AND \(days.upperBound)
                AND \(imported) = (
                    id IN (SELECT transaction_id FROM imported_rows WHERE account_id = \(account.id))
                )
            ORDER BY date, id
            """
        ) { row in
            try TransactionDigest(
                id: row["id"],
                date: row["date"],
                amount: row["amount"],
                fingerprint: Fingerprint(of: row["payee"]),
                isPlain: row["is_plain"]
            )
        }
    }

    func add(_ rows: [BankStatement.Row], to account: Account, from origin: StatementOrigin) throws
    {
        let ids = try appendTransactions(rows, to: account)
        try appendSplits(of: rows, withIDs: ids)

        try note(Array(rows.indices), in: account) { index in
            ImportedRow(rows[index], from: origin, transactionID: ids.lowerBound + index)
        }
    }

    func note(_ rows: [ImportedRow], in account: Account) throws {
        try note(rows, in: account) { row in row }
    }

    func reassignRows(of oldID: Transaction.ID, to newID: Transaction.ID) throws {
        try connection.execute(
            "UPDATE imported_rows SET transaction_id = \(newID) WHERE transaction_id = \(oldID)"
        )
    }

    func corrections(of account: Account) throws -> [ImportedCorrection] {
        try connection.rows(
            "SELECT * FROM statement_corrections WHERE account_id = \(account.id) ORDER BY id"
        ) { row in
            try ImportedCorrection(
                correctedID: row["corrected_id"],
                action: row["action"],
                bankID: row["bank_id"],
                date: CalendarDay(ordinal: row["day"]),
                amount: row["amount"],
                fingerprint: Fingerprint(rawValue: row["fingerprint"])
            )
        }
    }

    func note(_ correction: ImportedCorrection, in account: Account) throws {
        try connection.execute(
            """
            INSERT INTO statement_corrections
                (account_id, corrected_id, action, bank_id, day, amount, fingerprint)
            VALUES (
                \(account.id), \(correction.correctedID), \(correction.action),
                \(correction.bankID), \(correction.date.ordinal), \(correction.amount),
                \(correction.fingerprint.rawValue)
            )
            """
        )
    }

    /// Makes each row only as it is stored, so that a long import does not hold them all.
    private func note<Item>(
        _ items: [Item],
        in account: Account,
        as makeRow: (Item) -> ImportedRow
    ) throws {
        try connection.append(
            items,
            to: "imported_rows",
            columns: "account_id, transaction_id, day, amount, fingerprint, bank_id, origin"
        ) { item in
            let row = makeRow(item)
            return [
                account.id.sqlValue,
                row.transactionID.sqlValue,
                row.date.ordinal.sqlValue,
                row.amount.sqlValue,
                row.fingerprint.rawValue.sqlValue,
                row.bankID.sqlValue,
                row.origin.sqlValue,
            ]
        }
    }

    /// Returns the new ids, in the order of the rows.
    private func appendTransactions(
        _ rows: [BankStatement.Row],
        to account: Account
    ) throws -> Range<Transaction.ID> {
        let ids = try connection.append(
            rows,
            to: "transactions",
            columns: "account_id, date, amount, payee, category, note, status, original_payee"
        ) { row in
            [
                account.id.sqlValue,
                row.date.sqlValue,
                row.amount.sqlValue,
                row.payee.sqlValue,
                row.category.sqlValue,
                row.note.sqlValue,
                row.status.sqlValue,
                row.originalPayee.sqlValue,
            ]
        }
        try addToTotals(rows.map(\.amount), of: account)
        return ids
    }

    /// Does the work of the trigger `transaction_added`, which does not run for appended rows.
    /// `StatementMerger` has checked that the sum fits.
    private func addToTotals(_ amounts: [Int], of account: Account) throws {
        let movement = amounts.reduce(0, +)
        let turnover = amounts.reduce(0.0) { sum, amount in sum + Double(amount.magnitude) }
        try connection.execute(
            """
            UPDATE totals SET movement = movement + \(movement), turnover = turnover + \(turnover)
            WHERE account_id = \(account.id)
            """
        )
    }

    private func appendSplits(of rows: [BankStatement.Row], withIDs ids: Range<Int>) throws {
        let parts = zip(ids, rows.indices).flatMap { id, index in
            rows[index].splits.map { split in (transactionID: id, split: split) }
        }
        try connection.append(
            parts,
            to: "splits",
            columns: "transaction_id, category, amount"
        ) { part in
            [
                part.transactionID.sqlValue,
                part.split.category.sqlValue,
                part.split.amount.minorUnits.sqlValue,
            ]
        }
    }
}

extension StatementOrigin: SQLConvertible {}
extension BankStatement.Correction.Action: SQLConvertible {}
