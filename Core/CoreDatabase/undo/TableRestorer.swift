/// Puts one table back as it was before a step.
///
/// Every row that the step touched is deleted, and those that existed before it are inserted
/// again. Unlike updates, that works in any order, even where rows swapped a unique value.
///
/// The SQL sees a row in up to four states. Say that a step renamed a note, and that a write
/// outside any step then pinned it:
///
///     log.old_row       {"text": "Milk", "pinned": 0}    before the step
///     log.new_row       {"text": "Eggs", "pinned": 0}    after the step
///     live              text = 'Eggs', pinned = 1        in the table now
///     deleted.old_row   {"text": "Eggs", "pinned": 1}    a copy of `live`, once that is deleted
///
/// The note comes back as `Milk`, and stays pinned.
struct TableRestorer {
    private static let rowBeforeStep = "log.old_row"
    private static let rowAfterStep = "log.new_row"
    private static let rowBeforeRestoring = "deleted.old_row"

    let table: TableShape
    let step: Int
    let connection: Connection

    private var isOfStep: String { table.logBelongs(to: step) }

    /// `reversal` is the step under which a `TableRecorder` is logging this work.
    func restore(recordedAs reversal: Int) throws {
        guard try !hasLaterChanges() else { throw UndoConflict() }

        try deleteAddedRange()
        try deleteLoggedRows()

        // A row is left out when a later one has taken its unique value.
        let expectedCount = try countOldRows()
        let insertedCount = try insertOldRows(mergingWith: reversal)
        guard insertedCount == expectedCount else { throw UndoConflict() }
    }

    // MARK: Looking for a conflict

    /// Whether a row that the step deleted is back, or one that it changed has gone or has been
    /// changed again in the same column.
    private func hasLaterChanges() throws -> Bool {
        let existedBeforeStep = "\(Self.rowBeforeStep) IS NOT NULL"
        // Release 1.0.0 did not record the state after a step, so there is nothing to compare.
        let isOutcomeUnknown = "\(Self.rowAfterStep) = '{}'"
        let wasDeletedByStep = "\(Self.rowAfterStep) IS NULL"
        let isInTable = table.liveRowMatchesLog
        let isGone = "(\(isInTable)) IS NULL"
        let hasChangedAgain = table.columns.map(wasChangedAgain).joined(separator: " OR ")

        let query = """
            SELECT 1 FROM undo_log_rows AS log LEFT JOIN \(table.quoted) AS live ON \(isInTable)
            WHERE \(isOfStep) AND \(existedBeforeStep) AND CASE
                WHEN \(isOutcomeUnknown) THEN 0
                WHEN \(wasDeletedByStep) THEN \(isInTable)
                ELSE \(isGone) OR \(hasChangedAgain)
            END
            """
        return try connection.value(SQL(stringLiteral: query)) == true
    }

    /// The condition that the step changed the column, and that another write has done so since.
    private func wasChangedAgain(_ column: TableShape.Column) -> String {
        let valueBeforeStep = column.value(in: Self.rowBeforeStep)
        let valueAfterStep = column.value(in: Self.rowAfterStep)
        return """
            live.\(column.quoted) IS NOT \(valueAfterStep)
            AND \(valueBeforeStep) IS NOT \(valueAfterStep)
            """
    }

    // MARK: Deleting what the step left

    /// The rows that a step added at the end of the table are logged as one range of ids.
    private func deleteAddedRange() throws {
        guard let id = table.idColumn else { return }

        let firstID = "SELECT first_id FROM undo_log_ranges AS log WHERE \(isOfStep)"
        let lastID = "SELECT last_id FROM undo_log_ranges AS log WHERE \(isOfStep)"
        try connection.run(
            script: """
                DELETE FROM \(table.quoted) WHERE \(id.quoted) BETWEEN (\(firstID)) AND (\(lastID))
                """
        )
    }

    private func deleteLoggedRows() throws {
        let key = table.keyList(of: table.quoted)
        let loggedKeys = "SELECT \(table.keyListInLog) FROM undo_log_rows AS log WHERE \(isOfStep)"
        try connection.run(script: "DELETE FROM \(table.quoted) WHERE (\(key)) IN (\(loggedKeys))")
    }

    // MARK: Inserting what was there before

    private func countOldRows() throws -> Int? {
        let query = """
            SELECT count(\(Self.rowBeforeStep)) FROM undo_log_rows AS log WHERE \(isOfStep)
            """
        return try connection.value(SQL(stringLiteral: query))
    }

    /// Returns how many rows it has inserted.
    private func insertOldRows(mergingWith reversal: Int) throws -> Int {
        let names = table.columns.map(\.quoted).joined(separator: ", ")
        let values = table.columns.map(restoredValue).joined(separator: ", ")
        let statement = """
            INSERT INTO \(table.quoted) (\(names)) SELECT \(values)
            FROM undo_log_rows AS log LEFT JOIN undo_log_rows AS deleted
                ON deleted.step = \(reversal) AND deleted.source = log.source
                AND deleted.row_key = log.row_key
            WHERE \(isOfStep) AND \(Self.rowBeforeStep) IS NOT NULL
            ON CONFLICT DO NOTHING
            """
        return try connection.execute(SQL(stringLiteral: statement))
    }

    /// A column that the step did not change keeps its present value. One that a later migration
    /// added keeps it too, or gets its default when the whole row comes back.
    private func restoredValue(of column: TableShape.Column) -> String {
        let valueBeforeStep = column.value(in: Self.rowBeforeStep)
        let valueAfterStep = column.value(in: Self.rowAfterStep)
        let presentValue = column.value(in: Self.rowBeforeRestoring)

        let hasPresentValue = "\(Self.rowBeforeRestoring) IS NOT NULL"
        let isKnownBeforeStep = column.isPresent(in: Self.rowBeforeStep)
        let isKnownAfterStep = column.isPresent(in: Self.rowAfterStep)
        let wasLeftAlone = "\(isKnownAfterStep) AND \(valueBeforeStep) IS \(valueAfterStep)"
        return """
            CASE
                WHEN \(hasPresentValue) AND (NOT \(isKnownBeforeStep) OR \(wasLeftAlone))
                    THEN \(presentValue)
                WHEN \(isKnownBeforeStep) THEN \(valueBeforeStep)
                ELSE \(column.defaultValue ?? "NULL")
            END
            """
    }
}
