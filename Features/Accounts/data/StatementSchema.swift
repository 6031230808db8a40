import CoreDatabase

/// The first tables for what comes from banks. Later changes to them are in `StatementMigrations`
/// and `BankMigrations`.
enum StatementSchema {
    /// `imported_rows` has each row as each origin gave it, and keeps it when its transaction is
    /// edited or deleted. `bank_checks` and `bank_requests` record what happened outside the books.
    static let migration = Migration(
        "create-statements",
        """
        CREATE TABLE imported_rows (
            id INTEGER PRIMARY KEY,
            account_id INTEGER NOT NULL,
            transaction_id INTEGER NOT NULL,
            day INTEGER NOT NULL,
            amount INTEGER NOT NULL,
            fingerprint INTEGER NOT NULL,
            bank_id TEXT NOT NULL,
            origin TEXT NOT NULL
        ) STRICT;
        CREATE TABLE statement_answers (
            id INTEGER PRIMARY KEY,
            account_id INTEGER NOT NULL,
            layout TEXT NOT NULL,
            topic TEXT NOT NULL,
            answer TEXT NOT NULL,
            UNIQUE (account_id, layout, topic)
        ) STRICT;
        CREATE TABLE bank_links (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account_id INTEGER NOT NULL UNIQUE,
            organisation TEXT NOT NULL,
            remote_id TEXT NOT NULL,
            synced_through TEXT
        ) STRICT;
        CREATE TABLE bank_checks (account_id INTEGER PRIMARY KEY, checked_at INTEGER NOT NULL) STRICT;
        CREATE TABLE bank_requests (made_at INTEGER NOT NULL) STRICT;
        """
    )
}
