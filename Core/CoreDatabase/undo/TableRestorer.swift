/// Puts one table back as it was before a step.
///
/// Every row that the step touched is deleted, and those that existed before it are inserted
/// again. Unlike updates, that works in any order, even where rows swapped a unique value.
struct TableRestorer {
    let table: TableShape
    let step: Int
    let connection: Connection

    private var isOfStep: String { table.logBelongs(to: step) }

    /// `reversal` is the step under which a `TableRecorder` is logging this work.
    func restore(recordedAs reversal: Int) throws {
        guard try !hasLaterChanges() else { throw UndoConflict() }

        try deleteTouchedRows()
        let expectedCount: Int? = try connection.value(
            SQL(
                stringLiteral: """
                    SELECT count(old_row) FROM undo_log_rows AS log WHERE \(isOfStep)
                    """
            )
        )
        // A row is left out when a later one has taken its unique value.
        guard try insertOldRows(mergingWith: reversal) == expectedCount else {
            throw UndoConflict()
        }
    }

    /// Whether a row that the step deleted is back, or one that it changed has gone or has been
    /// changed again in the same column.
    private func hasLaterChanges() throws -> Bool {
        let isLive = table.liveRowMatchesLog
        let changedAgain = table.columns.map { column in
            let newValue = column.value(in: "log.new_row")
            return """
                live.\(column.quoted) IS NOT \(newValue)
                AND \(column.value(in: "log.old_row")) IS NOT \(newValue)
                """
        }
        let query = """
            SELECT 1 FROM undo_log_rows AS log LEFT JOIN \(table.quoted) AS live ON \(isLive)
            WHERE \(isOfStep) AND log.old_row IS NOT NULL AND CASE
                WHEN log.new_row = '{}' THEN 0
                WHEN log.new_row IS NULL THEN \(isLive)
                ELSE (\(isLive)) IS NULL OR \(changedAgain.joined(separator: " OR "))
            END
            """
        return try connection.value(SQL(stringLiteral: query)) == true
    }

    private func deleteTouchedRows() throws {
        if let id = table.idColumn {
            let range = "FROM undo_log_ranges AS log WHERE \(isOfStep)"
            try connection.run(
                script: """
                    DELETE FROM \(table.quoted)
                    WHERE \(id.quoted) BETWEEN (SELECT first_id \(range)) AND (SELECT last_id \(range))
                    """
            )
        }
        try connection.run(
            script: """
                DELETE FROM \(table.quoted) WHERE (\(table.keyList(of: table.quoted))) IN (
                    SELECT \(table.keyListInLog) FROM undo_log_rows AS log WHERE \(isOfStep)
                )
                """
        )
    }

    /// `deleted` is the reversal's copy of the row as it was a moment ago, if it existed.
    private func insertOldRows(mergingWith reversal: Int) throws -> Int {
        let names = table.columns.map(\.quoted).joined(separator: ", ")
        let values = table.columns.map(restoredValue).joined(separator: ", ")
        let statement = """
            INSERT INTO \(table.quoted) (\(names)) SELECT \(values)
            FROM undo_log_rows AS log LEFT JOIN undo_log_rows AS deleted
                ON deleted.step = \(reversal) AND deleted.source = log.source
                AND deleted.row_key = log.row_key
            WHERE \(isOfStep) AND log.old_row IS NOT NULL
            ON CONFLICT DO NOTHING
            """
        return try connection.execute(SQL(stringLiteral: statement))
    }

    /// A column that the step did not change keeps its present value. One that a later migration
    /// added keeps it too, or gets its default when the whole row comes back.
    private func restoredValue(of column: TableShape.Column) -> String {
        let oldValue = column.value(in: "log.old_row")
        let wasCopied = column.isPresent(in: "log.old_row")
        let wasLeftAlone = """
            \(column.isPresent(in: "log.new_row"))
            AND \(oldValue) IS \(column.value(in: "log.new_row"))
            """
        return """
            CASE
                WHEN deleted.old_row IS NOT NULL AND (NOT \(wasCopied) OR \(wasLeftAlone))
                    THEN \(column.value(in: "deleted.old_row"))
                WHEN \(wasCopied) THEN \(oldValue)
                ELSE \(column.defaultValue ?? "NULL")
            END
            """
    }
}
