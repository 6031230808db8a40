import CoreDatabase

/// Records any SQL as a step that can be taken back, so that no operation needs an inverse of its own.
///
/// New rows cost nothing: the step notes the table's last id, and undo deletes what lies beyond it. Triggers that
/// last for the step copy an older row before its first change. A table therefore needs an `id` that only grows,
/// and no `ON DELETE` action may point at it.
struct UndoLog {
    let connection: Connection
    let tables = AccountsMigrations.undoable

    /// Runs `body` as one step. One that changes nothing is not kept.
    func record<Value>(_ body: () throws -> Change<Value>) throws -> Change<Value> {
        let step: Int = try connection.value("SELECT max(id) + 1 FROM undo_steps") ?? 1
        let marks = try tables.map { (table: $0, lastID: try lastID(of: $0)) }
        for (table, lastID) in marks { try watch(table, upTo: lastID, for: step) }
        let change = try body()
        var hasChanges =
            try connection.value("SELECT 1 FROM undo_rows WHERE step = \(step)") ?? false
        for (table, mark) in marks {
            for event in Self.events { try run("DROP TRIGGER undo_\(event)_\(table)") }
            guard try lastID(of: table) > mark else { continue }
            try connection.execute("INSERT INTO undo_marks VALUES (\(step), \(table), \(mark))")
            hasChanges = true
        }
        if hasChanges {
            try connection.execute("INSERT INTO undo_steps VALUES (\(step), \(change.summary))")
        }
        return change
    }

    /// Takes back the last step, and returns its summary.
    func undo() throws -> String {
        guard let step: Int = try connection.value("SELECT max(id) FROM undo_steps"),
            let summary: String = try connection.value(
                "SELECT summary FROM undo_steps WHERE id = \(step)"
            )
        else { throw AccountsError.nothingToUndo }
        try connection.execute("PRAGMA defer_foreign_keys = ON")
        for table in tables {
            let ofStep = "WHERE step = \(step) AND source = '\(table)'"
            let values = try columns(of: table).map { "content ->> '\($0)'" }.joined(
                separator: ", "
            )
            try run("DELETE FROM \(table) WHERE id > (SELECT last_id FROM undo_marks \(ofStep))")
            try run("DELETE FROM \(table) WHERE id IN (SELECT id FROM undo_rows \(ofStep))")
            try run("INSERT INTO \(table) SELECT \(values) FROM undo_rows \(ofStep)")
        }
        try connection.execute("DELETE FROM undo_rows WHERE step = \(step)")
        try connection.execute("DELETE FROM undo_marks WHERE step = \(step)")
        try connection.execute("DELETE FROM undo_steps WHERE id = \(step)")
        return summary
    }

    private static let events = ["update", "delete"]

    private func watch(_ table: String, upTo lastID: Int, for step: Int) throws {
        let content = try columns(of: table).map { "'\($0)', old.\"\($0)\"" }.joined(
            separator: ", "
        )
        for event in Self.events {
            try run(
                """
                CREATE TEMP TRIGGER undo_\(event)_\(table) AFTER \(event) ON \(table) WHEN old.id <= \(lastID) BEGIN
                    INSERT INTO undo_rows VALUES (\(step), '\(table)', old.id, json_object(\(content)))
                    ON CONFLICT DO NOTHING;
                END
                """
            )
        }
    }

    private func lastID(of table: String) throws -> Int {
        try connection.value(SQL(stringLiteral: "SELECT max(id) FROM \(table)")) ?? 0
    }

    private func columns(of table: String) throws -> [String] {
        try connection.values("SELECT name FROM pragma_table_info(\(table))")
    }

    /// Names cannot be bound. All that reach this text come from the schema, never from a user.
    private func run(_ text: String) throws { try connection.execute(SQL(stringLiteral: text)) }
}
