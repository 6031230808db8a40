import CoreDatabase

/// Keeps accounts in the `accounts` table. Triggers keep their balances in `totals`.
struct SQLiteAccountStore: AccountStore {
    let connection: Connection

    func all() throws -> [Account] {
        try connection.rows(
            """
            SELECT * FROM accounts JOIN totals ON account_id = id
            ORDER BY closed, name COLLATE NOCASE
            """
        ) { row in
            try AccountRecord(row).entity()
        }
    }

    func save(_ account: Account) throws -> Account {
        // A NULL id makes SQLite choose the next one.
        let storedID = account.isSaved ? account.id : nil
        try connection.execute(
            """
            INSERT INTO accounts (id, name, kind, currency, opening, opened_on, closed)
            VALUES (
                \(storedID), \(account.name), \(account.kind), \(account.currency),
                \(account.opening.minorUnits), \(account.openedOn), \(account.isClosed)
            )
            ON CONFLICT DO UPDATE SET
                name = excluded.name,
                kind = excluded.kind,
                opening = excluded.opening,
                closed = excluded.closed
            """
        )

        var saved = account
        saved.id = storedID ?? connection.lastInsertedID
        return saved
    }
}
