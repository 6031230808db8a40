import CoreDatabase

/// Records whatever SQL writes to some tables as a step that can be taken back, so that no
/// operation needs an inverse of its own.
///
/// The log lives in three tables:
///
/// - `undo_steps` has the label and the author of each step.
/// - `undo_marks` has the last id that a table held before a step added rows. Undo deletes what
///   lies beyond it, so new rows cost nothing to record.
/// - `undo_rows` has a JSON copy of each older row from before the step first changed it.
///   Triggers that last only for the step make the copies.
///
/// A table therefore needs an `id` that only grows, and no `ON DELETE` action may point at it.
struct UndoLog: UndoHistory {
    let connection: Connection
    private let tables: [UndoableTable]

    init(connection: Connection, tables names: [String]) {
        self.connection = connection
        tables = names.map { UndoableTable(name: $0, connection: connection) }
    }

    func record<Value>(
        by author: UndoStep.Author,
        label: (Value) -> String?,
        _ body: () throws -> Value
    ) throws -> Value {
        let step = try nextStepID()
        let lastIDs = try tables.map { try $0.startRecording(step) }
        let value = try body()
        for (table, lastID) in zip(tables, lastIDs) {
            try table.stopRecording(step, lastIDAtStart: lastID)
        }

        guard try hasChanges(step), let label = label(value) else {
            try forget(step)
            return value
        }
        try connection.execute(
            "INSERT INTO undo_steps (id, summary, author) VALUES (\(step), \(label), \(author))"
        )
        return value
    }

    func lastStep() throws -> UndoStep? {
        try connection.first("SELECT * FROM undo_steps ORDER BY id DESC LIMIT 1") { row in
            try UndoStep(id: row["id"], label: row["summary"], author: row["author"])
        }
    }

    func undoLastStep() throws {
        guard let step = try lastStep() else { return }

        // Until every table is restored, a row may point at one that is still to come back.
        try connection.execute("PRAGMA defer_foreign_keys = ON")
        for table in tables {
            try table.restore(toBefore: step.id)
        }
        try forget(step.id)
    }

    /// `sqlite_sequence` holds the highest id ever used, so an undone step's id is not reused.
    private func nextStepID() throws -> UndoStep.ID {
        try connection.value("SELECT seq + 1 FROM sqlite_sequence WHERE name = 'undo_steps'") ?? 1
    }

    private func hasChanges(_ step: UndoStep.ID) throws -> Bool {
        try connection.value(
            """
            SELECT EXISTS (SELECT 1 FROM undo_rows WHERE step = \(step))
                OR EXISTS (SELECT 1 FROM undo_marks WHERE step = \(step))
            """
        ) == true
    }

    private func forget(_ step: UndoStep.ID) throws {
        try connection.execute("DELETE FROM undo_rows WHERE step = \(step)")
        try connection.execute("DELETE FROM undo_marks WHERE step = \(step)")
        try connection.execute("DELETE FROM undo_steps WHERE id = \(step)")
    }
}

extension UndoStep.Author: SQLConvertible {}
