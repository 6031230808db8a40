import CoreDatabase

extension SQLiteBooks {
    func transaction(_ id: Int) throws -> Transaction? {
        try transactions(chosenBy: "WHERE t.id = \(id)").first
    }

    func transactions(_ filter: TransactionFilter, skipping: Int, limit: Int) throws
        -> [Transaction]
    {
        try transactions(
            chosenBy:
                "WHERE \(sql: condition(for: filter)) ORDER BY t.date DESC, t.id DESC LIMIT \(limit) OFFSET \(skipping)"
        )
    }

    func save(_ transaction: Transaction) throws -> Transaction {
        var saved = transaction
        try connection.execute(
            """
            INSERT INTO transactions (id, account_id, date, amount, payee, category, note, status, counterpart_id)
            VALUES (nullif(\(saved.id), 0), \(saved.accountID), \(saved.date), \(saved.amount.minorUnits),
                \(saved.payee), \(saved.category), \(saved.note), \(saved.status), \(saved.counterpart?.id))
            ON CONFLICT DO UPDATE SET (account_id, date, amount, payee, category, note, status, counterpart_id)
                = (excluded.account_id, excluded.date, excluded.amount, excluded.payee, excluded.category,
                    excluded.note, excluded.status, excluded.counterpart_id)
            """
        )
        if saved.id == 0 { saved.id = connection.lastInsertedID }
        try connection.execute("DELETE FROM splits WHERE transaction_id = \(saved.id)")
        for split in saved.splits {
            try connection.execute(
                """
                INSERT INTO splits (transaction_id, category, amount)
                VALUES (\(saved.id), \(split.category), \(split.amount.minorUnits))
                """
            )
        }
        return saved
    }

    func delete(_ transaction: Transaction) throws {
        try connection.execute("DELETE FROM splits WHERE transaction_id = \(transaction.id)")
        try connection.execute("DELETE FROM transactions WHERE id = \(transaction.id)")
    }

    func setStatus(_ status: Transaction.Status, of ids: [Int]) throws {
        let update = try connection.prepare("UPDATE transactions SET status = ? WHERE id = ?")
        for id in ids { try update.execute(status, id) }
    }

    func total(of filter: TransactionFilter, limit: Int) throws -> Int {
        try connection.value(
            """
            SELECT sum(amount) FROM (
                SELECT amount FROM transactions t WHERE \(sql: condition(for: filter))
                ORDER BY date DESC, id DESC LIMIT \(limit))
            """
        ) ?? 0
    }

    /// `clauses` follow `FROM transactions t`.
    func transactions(chosenBy clauses: SQL) throws -> [Transaction] {
        let accounts = Dictionary(try accounts().map { ($0.id, $0) }) { first, _ in first }
        let records = try connection.rows(
            """
            SELECT t.*, EXISTS (SELECT 1 FROM splits WHERE transaction_id = t.id) AS is_split,
                (SELECT account_id FROM transactions WHERE id = t.counterpart_id) AS counterpart_account_id
            FROM transactions t \(sql: clauses)
            """,
            TransactionRecord.init
        )
        return try records.map { record in
            var transaction = try record.entity(accounts: accounts)
            if record.isSplit { transaction.splits = try splits(of: transaction) }
            return transaction
        }
    }

    private func condition(for filter: TransactionFilter) throws -> SQL {
        filter.condition(currencies: Set(try connection.values("SELECT currency FROM accounts")))
    }

    private func splits(of transaction: Transaction) throws -> [Transaction.Split] {
        try connection.rows(
            "SELECT * FROM splits WHERE transaction_id = \(transaction.id) ORDER BY id"
        ) {
            try Transaction.Split(
                category: $0["category"],
                amount: Money($0["amount"], transaction.amount.currency)
            )
        }
    }
}
