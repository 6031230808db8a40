import CoreDatabase

/// The schema changes for statement files that came after `create-statements`.
enum StatementMigrations {
    static let all = [corrections]

    /// The tables that undo covers.
    static let undoableTables = ["imported_rows", "statement_answers", "statement_corrections"]

    /// Each row is one of a bank's corrections. The last four columns describe the correcting row.
    private static let corrections = Migration(
        "create-statement-corrections",
        """
        CREATE TABLE statement_corrections (
            id INTEGER PRIMARY KEY,
            account_id INTEGER NOT NULL,
            corrected_id TEXT NOT NULL,
            action TEXT NOT NULL,
            bank_id TEXT NOT NULL,
            day INTEGER NOT NULL,
            amount INTEGER NOT NULL,
            fingerprint INTEGER NOT NULL
        ) STRICT;
        """
    )
}
