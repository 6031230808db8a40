import CoreDatabase

/// The schema changes for tags.
enum TagMigrations {
    static let all = [addTags]

    /// Tags are a column and not a table, so a page of transactions needs no second query, and
    /// undo covers them with their row. `TagColumn` describes the text. The index holds only
    /// tagged rows, so an import of untagged ones never writes to it.
    private static let addTags = Migration(
        "add-tags",
        """
        ALTER TABLE transactions ADD COLUMN tags TEXT;
        CREATE INDEX transactions_by_tags ON transactions (tags) WHERE tags NOT NULL;
        """
    )
}
