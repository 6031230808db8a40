import CoreDatabase

/// The schema for the splits and tags of a bank's row that was matched to an entry.
enum MatchMigrations {
    static let all = [matchDetails]

    /// The tables that undo covers.
    static let undoableTables = ["entry_match_splits"]

    /// `transaction_id` is that of the entry, as it is in `entry_matches`.
    private static let matchDetails = Migration(
        "add-match-splits-and-tags",
        """
        ALTER TABLE entry_matches ADD COLUMN tags TEXT;
        CREATE TABLE entry_match_splits (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            transaction_id INTEGER NOT NULL,
            category TEXT NOT NULL,
            amount INTEGER NOT NULL
        ) STRICT;
        CREATE INDEX entry_match_splits_by_transaction ON entry_match_splits (transaction_id);
        """
    )
}
