import CoreDatabase

/// Reads and writes the payees and categories of the `transactions` table.
struct SQLitePayeeStore: PayeeStore {
    /// SQLite saves each page that a statement with a trigger touches, so many rows share one.
    private static let rowsPerUpdate = 500

    let connection: Connection

    func forEachRow(_ selection: PayeeRow.Selection, _ body: (PayeeRow) throws -> Void) throws {
        // NOT INDEXED reads the table straight through, which is quicker than by account.
        _ = try connection.rows(
            """
            SELECT id, account_id, date, amount, payee, original_payee, note, category,
                counterpart_id NOT NULL AS is_transfer,
                id IN (SELECT transaction_id FROM splits) AS is_split
            FROM transactions t NOT INDEXED \(sql: clauses(for: selection))
            """
        ) { row in
            try body(payeeRow(from: row))
        }
    }

    func fill(_ ids: [Transaction.ID], with category: String) throws -> Int {
        try update(ids) { batch in
            """
            UPDATE transactions AS t SET category = \(category)
            WHERE id IN (\(batch)) AND category IS NULL AND counterpart_id IS NULL
                AND NOT EXISTS (SELECT 1 FROM splits WHERE transaction_id = t.id)
            """
        }
    }

    func rename(_ ids: [Transaction.ID], to payee: String) throws {
        // Empty text stood for the former payee, so that must now be written out.
        _ = try update(ids) { batch in
            """
            UPDATE transactions
            SET original_payee = coalesce(nullif(original_payee, ''), payee), payee = \(payee)
            WHERE id IN (\(batch))
            """
        }
    }

    /// Returns how many rows were changed. In order of id, each page is visited once.
    private func update(_ ids: [Transaction.ID], by statement: ([Int]) -> SQL) throws -> Int {
        let sorted = ids.sorted()
        var count = 0
        for start in stride(from: 0, to: sorted.count, by: Self.rowsPerUpdate) {
            let batch = Array(sorted[start...].prefix(Self.rowsPerUpdate))
            count += try connection.execute(statement(batch))
        }
        return count
    }

    private func clauses(for selection: PayeeRow.Selection) -> SQL {
        switch selection {
        case .all:
            ""
        case .uncategorised:
            "WHERE \(sql: TransactionFilter.uncategorised)"
        case .filed:
            "WHERE NOT (\(sql: TransactionFilter.uncategorised)) ORDER BY date DESC, id DESC"
        }
    }

    private func payeeRow(from row: Row) throws -> PayeeRow {
        let payee: String = try row["payee"]
        let originalPayee: String? = try row["original_payee"]
        return try PayeeRow(
            id: row["id"],
            accountID: row["account_id"],
            date: row["date"],
            amount: row["amount"],
            payee: payee,
            originalPayee: originalPayee == "" ? payee : originalPayee,
            note: row["note"],
            filing: filing(of: row)
        )
    }

    private func filing(of row: Row) throws -> Filing? {
        if let category = try row["category"] as String? {
            return .category(category)
        }
        if try row["is_transfer"] {
            return .transfer
        }
        return try row["is_split"] ? .split : nil
    }
}
