/// The rows that an undo or a redo has just added, changed or deleted.
///
///     for id: Int in try restored.keys(in: "notes") {
///         try searchIndex.refresh(id)
///     }
public struct RestoredRows {
    let step: Int
    let connection: Connection

    /// The primary keys of those rows in a table whose key is one column. Look each row up to see
    /// whether it exists now.
    public func keys<Key: SQLConvertible>(in table: String) throws -> [Key] {
        try connection.values(
            """
            WITH RECURSIVE added (id, last_id) AS (
                SELECT first_id, last_id FROM undo_log_ranges
                WHERE step = \(step) AND source = \(table)
                UNION ALL SELECT id + 1, last_id FROM added WHERE id < last_id
            )
            SELECT row_key FROM undo_log_rows WHERE step = \(step) AND source = \(table)
            UNION ALL SELECT id FROM added
            """
        )
    }
}
