import CoreDatabase
import CoreDomain

/// `day` counts from 1970. The table has no index: one scan for each import costs less than keeping one up.
extension SQLiteBooks {
    func importedRows(of account: Account, in days: ClosedRange<CalendarDay>) throws -> [ImportedRow] {
        try connection.rows(
            """
            SELECT day, amount, fingerprint, bank_id, synced FROM imported_rows
            WHERE account_id = \(account.id) AND day BETWEEN \(days.lowerBound.ordinal) AND \(days.upperBound.ordinal)
            """
        ) {
            try ImportedRow(
                date: CalendarDay(ordinal: $0["day"]), amount: $0["amount"],
                fingerprint: Fingerprint(rawValue: $0["fingerprint"]), bankID: $0["bank_id"], isSynced: $0["synced"])
        }
    }

    func lastImportedDay(of account: Account) throws -> CalendarDay? {
        try connection.value("SELECT max(day) FROM imported_rows WHERE account_id = \(account.id)")
            .map(CalendarDay.init(ordinal:))
    }

    func entries(of account: Account, in days: ClosedRange<CalendarDay>, imported: Bool) throws -> [Entry] {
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
                id: $0["id"], date: $0["date"], amount: $0["amount"], fingerprint: Fingerprint(of: $0["payee"]),
                isPlain: $0["is_plain"])
        }
    }

    /// Many rows to a statement, because SQLite saves each page that a statement with a trigger touches.
    func add(_ rows: [BankStatement.Row], to account: Account, synced: Bool) throws {
        for start in stride(from: 0, to: rows.count, by: 100) {
            let batch = rows[start...].prefix(100)
            let values = SQL(list: batch) {
                "(\(account.id), \($0.date), \($0.amount), \($0.payee), \($0.category), \($0.note), \($0.status))"
            }
            try connection.execute(
                "INSERT INTO transactions (account_id, date, amount, payee, category, note, status) VALUES \(sql: values)"
            )
            let added = zip((connection.lastInsertedID - batch.count + 1)..., batch)
            try log(added, in: account.id, synced: synced)
            for (id, row) in added where !row.splits.isEmpty {
                var transaction = row.transaction(in: account)
                transaction.id = id
                _ = try save(transaction)
            }
        }
    }

    func note(_ row: BankStatement.Row, as transaction: Transaction, synced: Bool) throws {
        try log([(transaction.id, row)], in: transaction.accountID, synced: synced)
    }

    func bankedMovement(of account: Account, through day: CalendarDay, unclearedBefore: CalendarDay) throws -> Int {
        try connection.value(
            """
            SELECT sum(amount) FROM transactions WHERE account_id = \(account.id) AND date <= \(day)
                AND (status != \(Transaction.Status.uncleared) OR date < \(unclearedBefore))
            """) ?? 0
    }

    private func log(_ rows: some Sequence<(Int, BankStatement.Row)>, in accountID: Int, synced: Bool) throws {
        let insert = try connection.prepare(
            """
            INSERT INTO imported_rows (account_id, transaction_id, day, amount, fingerprint, bank_id, synced)
            VALUES (?, ?, ?, ?, ?, ?, ?)
            """)
        for (id, row) in rows {
            try insert.execute(
                accountID, id, row.date.ordinal, row.amount, row.fingerprint.rawValue, row.bankID, synced)
        }
    }
}

extension SQL {
    fileprivate init<Item>(list items: some Sequence<Item>, piece: (Item) -> SQL) {
        self = ""
        for (index, item) in items.enumerated() {
            if index > 0 { appendLiteral(", ") }
            appendInterpolation(sql: piece(item))
        }
    }
}
