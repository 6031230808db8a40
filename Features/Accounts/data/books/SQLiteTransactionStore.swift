import CoreDatabase

/// Keeps transactions in the `transactions` table, and their parts in `splits`.
struct SQLiteTransactionStore: TransactionStore {
    let connection: Connection

    func find(_ id: Transaction.ID) throws -> Transaction? {
        try transactions(chosenBy: "WHERE t.id = \(id)").first
    }

    func all(matching filter: TransactionFilter) throws -> [Transaction] {
        try page(matching: filter, skipping: 0, limit: .max)
    }

    func page(
        matching filter: TransactionFilter,
        skipping: Int,
        limit: Int
    ) throws -> [Transaction] {
        try transactions(
            chosenBy: """
                WHERE \(sql: filter.condition(on: connection))
                ORDER BY t.date DESC, t.id DESC
                LIMIT \(limit) OFFSET \(skipping)
                """
        )
    }

    @discardableResult
    func save(_ transaction: Transaction) throws -> Transaction {
        // A NULL id makes SQLite choose the next one.
        let storedID = transaction.isSaved ? transaction.id : nil
        try connection.execute(
            """
            INSERT INTO transactions (
                id, account_id, date, amount, payee, category, note, status, counterpart_id,
                original_payee, tags
            )
            VALUES (
                \(storedID), \(transaction.accountID), \(transaction.date),
                \(transaction.amount.minorUnits), \(transaction.payee), \(transaction.category),
                \(transaction.note), \(transaction.status), \(transaction.counterpart?.id),
                \(transaction.originalPayee), \(TagColumn.text(for: transaction.tags))
            )
            ON CONFLICT DO UPDATE SET
                account_id = excluded.account_id,
                date = excluded.date,
                amount = excluded.amount,
                payee = excluded.payee,
                category = excluded.category,
                note = excluded.note,
                status = excluded.status,
                counterpart_id = excluded.counterpart_id,
                original_payee = excluded.original_payee,
                tags = excluded.tags
            """
        )

        var saved = transaction
        saved.id = storedID ?? connection.lastInsertedID
        try replaceSplits(of: saved)
        return saved
    }

    func delete(_ transaction: Transaction) throws {
        try connection.execute("DELETE FROM splits WHERE transaction_id = \(transaction.id)")
        try connection.execute("DELETE FROM transactions WHERE id = \(transaction.id)")
    }

    func setStatus(_ status: Transaction.Status, of ids: [Transaction.ID]) throws {
        let update = try connection.prepare("UPDATE transactions SET status = ? WHERE id = ?")
        for id in ids {
            try update.execute(status, id)
        }
    }

    /// `clauses` is the part of the query that follows `FROM transactions t`.
    private func transactions(chosenBy clauses: SQL) throws -> [Transaction] {
        var accountsByID: [Account.ID: Account] = [:]
        for account in try SQLiteAccountStore(connection: connection).all() {
            accountsByID[account.id] = account
        }

        let records = try connection.rows(
            """
            SELECT
                t.*,
                EXISTS (SELECT 1 FROM splits WHERE transaction_id = t.id) AS is_split,
                (SELECT account_id FROM transactions WHERE id = t.counterpart_id)
                    AS counterpart_account_id
            FROM transactions t \(sql: clauses)
            """,
            TransactionRecord.init
        )

        return try records.map { record in
            var transaction = try record.entity(accounts: accountsByID)
            if record.isSplit {
                transaction.splits = try splits(of: transaction)
            }
            return transaction
        }
    }

    private func splits(of transaction: Transaction) throws -> [Transaction.Split] {
        try connection.rows(
            "SELECT * FROM splits WHERE transaction_id = \(transaction.id) ORDER BY id"
        ) { row in
            try Transaction.Split(
                category: row["category"],
                amount: Money(row["amount"], transaction.amount.currency)
            )
        }
    }

    private func replaceSplits(of transaction: Transaction) throws {
        try connection.execute("DELETE FROM splits WHERE transaction_id = \(transaction.id)")
        for split in transaction.splits {
            try connection.execute(
                """
                INSERT INTO splits (transaction_id, category, amount)
                VALUES (\(transaction.id), \(split.category), \(split.amount.minorUnits))
                """
            )
        }
    }
}
