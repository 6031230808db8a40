import CoreDatabase
import CoreDomain

/// `day` counts from 1970. The table has no index: one scan for each import costs less than keeping one up.
struct SQLiteImportedRowStore: ImportedRowStore {
    let connection: Connection

    func rows(of account: Account, in days: ClosedRange<CalendarDay>) throws
        -> [ImportedRow]
    {
        try connection.rows(
            """
            SELECT transaction_id, origin, day, amount, fingerprint, bank_id FROM imported_rows
            WHERE account_id = \(account.id) AND day BETWEEN \(days.lowerBound.ordinal) AND \(days.upperBound.ordinal)
            """
        ) {
            try ImportedRow(
                transactionID: $0["transaction_id"],
                origin: $0["origin"],
                date: CalendarDay(ordinal: $0["day"]),
                amount: $0["amount"],
                fingerprint: Fingerprint(rawValue: $0["fingerprint"]),
                bankID: $0["bank_id"]
            )
        }
    }

    func entries(of account: Account, in days: ClosedRange<CalendarDay>, imported: Bool) throws
        -> [Entry]
    {
        try connection.rows(
            """
            SELECT id, date, amount, payee,
                counterpart_id IS NULL AND NOT EXISTS (SELECT 1 FROM splits WHERE transaction_id = t.id) AS is_plain
            FROM transactions t
            WHERE account_id = \(account.id) AND date BETWEEN \(days.lowerBound) AND \(days.upperBound)
                AND (id IN (SELECT transaction_id FROM imported_rows WHERE account_id = \(account.id))) = \(imported)
            ORDER BY date, id
            """
        ) {
            try Entry(
                id: $0["id"],
                date: $0["date"],
                amount: $0["amount"],
                fingerprint: Fingerprint(of: $0["payee"]),
                isPlain: $0["is_plain"]
            )
        }
    }

    /// Many rows to a statement, because SQLite saves each page that a statement with a trigger touches.
    func add(_ rows: [BankStatement.Row], to account: Account, from origin: StatementOrigin) throws
    {
        for start in stride(from: 0, to: rows.count, by: 100) {
            let batch = rows[start...].prefix(100)
            let values = SQL(list: batch) {
                "(\(account.id), \($0.date), \($0.amount), \($0.payee), \($0.category), \($0.note), \($0.status))"
            }
            try connection.execute(
                "INSERT INTO transactions (account_id, date, amount, payee, category, note, status) VALUES \(sql: values)"
            )
            let added = zip((connection.lastInsertedID - batch.count + 1)..., batch).map {
                (id: $0, row: $1)
            }
            try note(added, in: account, from: origin)
            for (id, row) in added where !row.splits.isEmpty {
                var transaction = row.transaction(in: account)
                transaction.id = id
                try SQLiteTransactionStore(connection: connection).save(transaction)
            }
        }
    }

    func note(
        _ rows: some Sequence<(id: Int, row: BankStatement.Row)>,
        in account: Account,
        from origin: StatementOrigin
    ) throws {
        let insert = try connection.prepare(
            """
            INSERT INTO imported_rows (account_id, transaction_id, day, amount, fingerprint, bank_id, origin)
            VALUES (?, ?, ?, ?, ?, ?, ?)
            """
        )
        for (id, row) in rows {
            try insert.execute(
                account.id,
                id,
                row.date.ordinal,
                row.amount,
                row.fingerprint.rawValue,
                row.bankID,
                origin
            )
        }
    }

}

extension StatementOrigin: SQLConvertible {}

extension SQL {
    fileprivate init<Item>(list items: some Sequence<Item>, piece: (Item) -> SQL) {
        self = ""
        for (index, item) in items.enumerated() {
            if index > 0 { appendLiteral(", ") }
            appendInterpolation(sql: piece(item))
        }
    }
}
