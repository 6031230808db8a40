import CoreDatabase

/// The schema for rules that rename payees, and for the balances that statements end with.
enum ReviewMigrations {
    static let all = [rulePayees, closingBalances]

    /// The tables that undo covers.
    static let undoableTables = ["closing_balances"]

    /// A rule that gives only a payee has empty text for its category, which cannot be NULL.
    private static let rulePayees = Migration(
        "add-rule-payees",
        "ALTER TABLE rules ADD COLUMN payee TEXT"
    )

    private static let closingBalances = Migration(
        "create-closing-balances",
        """
        CREATE TABLE closing_balances (
            account_id INTEGER PRIMARY KEY,
            date TEXT NOT NULL,
            amount INTEGER NOT NULL
        ) STRICT;
        """
    )
}
