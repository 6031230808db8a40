import CoreDomain

/// A step as the log holds it.
struct StoredStep {
    let id: Int
    let label: String
    /// Whether this process made it, or was the last to undo or redo it.
    let isOwn: Bool

    var step: UndoStep { UndoStep(token: String(id), label: label) }
}

/// The list of steps, inside one transaction.
struct StepStore {
    let connection: Connection
    let author: Int

    /// `sqlite_sequence` holds the highest id ever used, so the id of a step is never reused.
    func nextID() throws -> Int {
        try connection.value(
            "SELECT seq + 1 FROM sqlite_sequence WHERE name = 'undo_log_steps'"
        ) ?? 1
    }

    /// A step gets a new id whenever it is undone or redone, so the next is always the newest.
    func next(_ direction: UndoDirection) throws -> StoredStep? {
        try connection.first(
            """
            SELECT id, label, author IS \(author) AS is_own FROM undo_log_steps
            WHERE is_undone = \(direction == .redo) ORDER BY id DESC LIMIT 1
            """
        ) { row in
            try StoredStep(id: row["id"], label: row["label"], isOwn: row["is_own"])
        }
    }

    func add(_ id: Int, label: String, isUndone: Bool) throws {
        try connection.execute(
            """
            INSERT INTO undo_log_steps (id, label, author, is_undone)
            VALUES (\(id), \(label), \(author), \(isUndone))
            """
        )
    }

    func tables(changedBy id: Int) throws -> Set<String> {
        let names: [String] = try connection.values(
            """
            SELECT DISTINCT source FROM undo_log_rows WHERE step = \(id)
            UNION SELECT source FROM undo_log_ranges WHERE step = \(id)
            """
        )
        return Set(names)
    }

    func forget(_ id: Int) throws {
        try connection.execute("DELETE FROM undo_log_rows WHERE step = \(id)")
        try connection.execute("DELETE FROM undo_log_ranges WHERE step = \(id)")
        try connection.execute("DELETE FROM undo_log_steps WHERE id = \(id)")
    }

    func forgetUndoneSteps() throws {
        let ids: [Int] = try connection.values("SELECT id FROM undo_log_steps WHERE is_undone = 1")
        for id in ids {
            try forget(id)
        }
    }
}
