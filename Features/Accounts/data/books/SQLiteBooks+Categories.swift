import CoreDatabase

extension SQLiteBooks {
    func categories() throws -> [String] {
        try connection.values(
            """
            SELECT DISTINCT category FROM (
                SELECT category FROM transactions WHERE category NOT NULL UNION ALL SELECT category FROM splits
                UNION ALL SELECT category FROM rules UNION ALL SELECT category FROM budgets)
            """
        ).sorted()
    }

    func payees(limit: Int) throws -> [KnownPayee] {
        // With one `max`, SQLite takes `category` from the row that has the maximum: the last one with a category.
        try connection.rows(
            """
            SELECT payee, category, max(((category NOT NULL) << 62) + id) % (1 << 62) AS latest FROM transactions
            WHERE counterpart_id IS NULL GROUP BY payee ORDER BY latest DESC LIMIT \(limit)
            """
        ) { try KnownPayee(name: $0["payee"], category: $0["category"]) }
    }

    func uncategorisedPayees() throws -> [Int: String] {
        let payees: [(Int, String)] = try connection.rows(
            "SELECT id, payee FROM transactions t WHERE \(sql: TransactionFilter.uncategorised)"
        ) { try ($0["id"], $0["payee"]) }
        return Dictionary(payees) { first, _ in first }
    }

    func setCategory(_ category: String, of ids: [Int]) throws {
        let update = try connection.prepare("UPDATE transactions SET category = ? WHERE id = ?")
        for id in ids.sorted() { try update.execute(category, id) }
    }

    func renameCategory(_ old: String, to new: String) throws {
        for table: SQL in ["transactions", "splits", "rules", "budgets"] {
            try connection.execute(
                "UPDATE \(sql: table) SET category = \(new) WHERE category = \(old)"
            )
        }
    }

    func categoryTotals(in month: Month) throws -> [CategoryTotal] {
        try connection.rows(
            """
            SELECT currency, coalesce(s.category, t.category) AS label, sum(coalesce(s.amount, t.amount)) AS net
            FROM accounts a CROSS JOIN transactions t ON t.account_id = a.id
                LEFT JOIN splits s ON s.transaction_id = t.id
            WHERE t.date BETWEEN \(month.first) AND \(month.last) AND t.counterpart_id IS NULL
            GROUP BY currency, label, label IS NULL AND t.amount > 0
            """
        ) { try CategoryTotal(category: $0["label"], amount: Money($0["net"], $0["currency"])) }
    }

    func monthlyMovement(of account: Account) throws -> [Month: Int] {
        let days = try connection.rows(
            "SELECT date, sum(amount) AS net FROM transactions WHERE account_id = \(account.id) GROUP BY date"
        ) { try (Month(of: $0["date"]), $0["net"] as Int) }
        return Dictionary(days, uniquingKeysWith: +)
    }
}
