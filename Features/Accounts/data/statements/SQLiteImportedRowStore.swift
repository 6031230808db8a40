import CoreDatabase
import CoreDomain

/// Keeps imported rows and corrections in SQLite. Their `day` counts from 1970.
///
/// The tables have no index, because one scan for each import costs less than keeping one up.
struct SQLiteImportedRowStore: ImportedRowStore {
    /// SQLite saves each page that a statement with a trigger touches, so many rows share one.
    private static let rowsPerInsert = 100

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
        for start in stride(from: 0, to: rows.count, by: Self.rowsPerInsert) {
            let batch = rows[start...].prefix(Self.rowsPerInsert)
            let ids = try insertTransactions(batch, into: account)
            let imported = zip(ids, batch).map { id, row in
                ImportedRow(row, from: origin, transactionID: id)
            }
            try note(imported, in: account)

            for (id, row) in zip(ids, batch) where !row.splits.isEmpty {
                var transaction = row.transaction(in: account)
                transaction.id = id
                try SQLiteTransactionStore(connection: connection).save(transaction)
            }
        }
    }

    func note(_ rows: [ImportedRow], in account: Account) throws {
        let insert = try connection.prepare(
            """
            INSERT INTO imported_rows
                (account_id, transaction_id, day, amount, fingerprint, bank_id, origin)
            VALUES (?, ?, ?, ?, ?, ?, ?)
            """
        )
        for row in rows {
            try insert.execute(
                account.id,
                row.transactionID,
                row.date.ordinal,
                row.amount,
                row.fingerprint.rawValue,
                row.bankID,
                row.origin
            )
        }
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

    /// Returns the new ids, which SQLite gives out in order within one statement.
    private func insertTransactions(
        _ rows: ArraySlice<BankStatement.Row>,
        into account: Account
    ) throws -> ClosedRange<Transaction.ID> {
        var insert: SQL = """
            INSERT INTO transactions
                (account_id, date, amount, payee, category, note, status, original_payee)
            VALUES
            """
        for (offset, row) in rows.enumerated() {
            insert.appendLiteral(offset == 0 ? " " : ", ")
            insert.appendInterpolation(
                sql: """
                    (\(account.id), \(row.date), \(row.amount), \(row.payee), \(row.category), \
                    \(row.note), \(row.status), \(row.originalPayee))
                    """
            )
        }
        try connection.execute(insert)

        let lastID = connection.lastInsertedID
        return (lastID - rows.count + 1)...lastID
    }
}

extension StatementOrigin: SQLConvertible {}
extension BankStatement.Correction.Action: SQLConvertible {}
