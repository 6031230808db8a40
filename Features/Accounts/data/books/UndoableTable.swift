import CoreDatabase

/// Does `UndoLog`'s work on one table: it copies rows while a step runs, and puts them back.
struct UndoableTable {
    private struct Column {
        let name: String
        /// The column's default, as the SQL that the schema gives for it.
        let defaultValue: String?
    }

    /// The writes that destroy a row's earlier content.
    private static let watchedEvents = ["update", "delete"]

    let name: String
    let connection: Connection

    /// Has each present row copied before its first change, and returns the table's last id.
    func startRecording(_ step: Int) throws -> Int {
        let lastID = try lastID()
        let keysAndValues = try columns().map { column in
            "'\(column.name)', old.\"\(column.name)\""
        }
        let copy = "json_object(\(keysAndValues.joined(separator: ", ")))"

        for event in Self.watchedEvents {
            try run(
                """
                CREATE TEMP TRIGGER \(triggerName(for: event)) AFTER \(event) ON \(name)
                WHEN old.id <= \(lastID) BEGIN
                    INSERT INTO undo_rows VALUES (\(step), '\(name)', old.id, \(copy))
                    ON CONFLICT DO NOTHING;
                END
                """
            )
        }
        return lastID
    }

    /// Ends the copying, and marks where the step's new rows begin if it added any.
    func stopRecording(_ step: Int, lastIDAtStart: Int) throws {
        for event in Self.watchedEvents {
            try run("DROP TRIGGER \(triggerName(for: event))")
        }
        guard try lastID() > lastIDAtStart else { return }
        try connection.execute(
            "INSERT INTO undo_marks VALUES (\(step), \(name), \(lastIDAtStart))"
        )
    }

    /// Deletes the rows that a step added, and brings back those that it changed or deleted.
    func restore(toBefore step: Int) throws {
        let ofThisStep = "step = \(step) AND source = '\(name)'"
        let values = try columns().map(restoredValue).joined(separator: ", ")

        try run(
            "DELETE FROM \(name) WHERE id > (SELECT last_id FROM undo_marks WHERE \(ofThisStep))"
        )
        try run("DELETE FROM \(name) WHERE id IN (SELECT id FROM undo_rows WHERE \(ofThisStep))")
        try run("INSERT INTO \(name) SELECT \(values) FROM undo_rows WHERE \(ofThisStep)")
    }

    /// A copy lacks any column that a later migration added, so such a column gets its default.
    /// `json_type` is NULL only for a missing key, and not for a NULL that was copied.
    private func restoredValue(of column: Column) -> String {
        let path = "'$.\"\(column.name)\"'"
        let copiedValue = "json_extract(content, \(path))"
        guard let defaultValue = column.defaultValue else { return copiedValue }
        return "iif(json_type(content, \(path)) IS NULL, \(defaultValue), \(copiedValue))"
    }

    private func triggerName(for event: String) -> String {
        "undo_\(event)_\(name)"
    }

    private func lastID() throws -> Int {
        try connection.value(SQL(stringLiteral: "SELECT max(id) FROM \(name)")) ?? 0
    }

    private func columns() throws -> [Column] {
        try connection.rows("SELECT name, dflt_value FROM pragma_table_info(\(name))") { row in
            try Column(name: row["name"], defaultValue: row["dflt_value"])
        }
    }

    /// SQLite cannot bind names. Every name in this text comes from the schema, never from a user.
    private func run(_ text: String) throws {
        try connection.execute(SQL(stringLiteral: text))
    }
}
