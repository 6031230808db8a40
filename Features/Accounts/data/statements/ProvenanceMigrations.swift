import CoreDatabase

/// The schema for where imported rows came from: the bank's text, the rows that were matched to
/// the user's entries, and the kinds of file that each account gets.
enum ProvenanceMigrations {
    static let all = [originalPayees, entryMatches, statementSources]

    /// The tables that undo covers.
    static let undoableTables = ["entry_matches", "statement_sources"]

    /// NULL means that no bank's text is known. Empty text stands for the payee itself, so that a
    /// long import writes each text once. Whatever changes `payee` must therefore write both.
    private static let originalPayees = Migration(
        "add-original-payees",
        "ALTER TABLE transactions ADD COLUMN original_payee TEXT"
    )

    /// Each row is the transaction that an import would have added, had it not found the user's.
    private static let entryMatches = Migration(
        "create-entry-matches",
        """
        CREATE TABLE entry_matches (
            transaction_id INTEGER PRIMARY KEY,
            was_uncleared INTEGER NOT NULL,
            account_id INTEGER NOT NULL,
            date TEXT NOT NULL,
            amount INTEGER NOT NULL,
            payee TEXT NOT NULL,
            original_payee TEXT,
            category TEXT,
            note TEXT NOT NULL,
            status TEXT NOT NULL
        ) STRICT;
        """
    )

    private static let statementSources = Migration(
        "create-statement-sources",
        """
        CREATE TABLE statement_sources (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            account_id INTEGER NOT NULL,
            layout TEXT NOT NULL,
            account_number TEXT,
            name_stem TEXT NOT NULL
        ) STRICT;
        """
    )
}
