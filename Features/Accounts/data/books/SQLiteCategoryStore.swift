import CoreDatabase

/// Reads and writes the `category` columns. Categories have no table of their own.
struct SQLiteCategoryStore: CategoryStore {
    let connection: Connection

    func all() throws -> [String] {
        let names: [String] = try connection.values(
            """
            SELECT DISTINCT category FROM (
                SELECT category FROM transactions WHERE category NOT NULL
                UNION ALL SELECT category FROM splits
                UNION ALL SELECT category FROM rules WHERE category != ''
                UNION ALL SELECT category FROM budgets
                UNION ALL SELECT category FROM schedules WHERE category NOT NULL
            )
            """
        )
        return names.sorted()
    }

    func payees() throws -> [KnownPayee] {
        // In a query with one `max`, SQLite takes `category` from the row that has the maximum.
        // The high bit lets a row with a category beat any without, and `%` leaves that row's id.
        try connection.rows(
            """
            SELECT payee, category, max(((category NOT NULL) << 62) + id) % (1 << 62) AS latest_id
            FROM transactions
            WHERE counterpart_id IS NULL
            GROUP BY payee
            ORDER BY latest_id DESC
            """
        ) { row in
            try KnownPayee(name: row["payee"], category: row["category"])
        }
    }

    func rename(_ oldName: String, to newName: String) throws {
        let tables: [SQL] = [
            "transactions", "splits", "rules", "budgets", "schedules", "entry_matches",
            "entry_match_splits",
        ]
        for table in tables {
            try connection.execute(
                "UPDATE \(sql: table) SET category = \(newName) WHERE category = \(oldName)"
            )
        }
    }
}
