import CoreDatabase
import CoreDomain

/// Keeps the template items in SQLite. Writes go through the undo log, which records them.
struct SQLiteTemplateItemRepository: TemplateItemRepository {
    let database: Database
    let undoLog: UndoLog<TemplateNameAction>

    func all() async -> Result<[TemplateItem], TemplateNameError> {
        await database.read { connection in
            let query: SQL = "SELECT * FROM template_items ORDER BY id DESC"
            return try connection.rows(query, TemplateItemRecord.init).map(\.entity)
        }
    }

    func find(_ id: TemplateItem.ID) async -> Result<TemplateItem, TemplateNameError> {
        await database.read { connection in
            try fetch(id, on: connection)
        }
    }

    func add(
        _ draft: TemplateItemDraft,
        on day: CalendarDay
    ) async -> Result<TemplateItem, TemplateNameError> {
        await undoLog.write(as: TemplateNameAction.added) { connection in
            try connection.execute(
                """
                INSERT INTO template_items (text, note, added)
                VALUES (\(draft.text), \(draft.note), \(day))
                """
            )
            return try fetch(connection.lastInsertedID, on: connection)
        }
    }

    func update(
        _ id: TemplateItem.ID,
        _ decide: @escaping Decision
    ) async -> Result<TemplateItemEditOutcome, TemplateNameError> {
        await undoLog.write(as: Self.action(for:)) { connection in
            let outcome = try decide(fetch(id, on: connection))
            if case .saved(let edited) = outcome {
                try save(edited, on: connection)
            }
            return outcome
        }
    }

    func delete(_ ids: [TemplateItem.ID]) async -> Result<[TemplateItem], TemplateNameError> {
        await undoLog.write(as: TemplateNameAction.deleted) { connection in
            let deleted = try ids.map { try fetch($0, on: connection) }
            for id in ids {
                try connection.execute("DELETE FROM template_items WHERE id = \(id)")
            }
            return deleted
        }
    }

    /// An edit that was not saved makes no undo step.
    private static func action(for outcome: TemplateItemEditOutcome) -> TemplateNameAction? {
        guard case .saved(let edited) = outcome else { return nil }
        return .edited(edited)
    }

    private func fetch(_ id: TemplateItem.ID, on connection: Connection) throws -> TemplateItem {
        let query: SQL = "SELECT * FROM template_items WHERE id = \(id)"
        guard let record = try connection.first(query, TemplateItemRecord.init) else {
            throw TemplateNameError.notFound(id)
        }
        return record.entity
    }

    private func save(_ edited: TemplateItem, on connection: Connection) throws {
        try connection.execute(
            """
            UPDATE template_items
            SET text = \(edited.text), note = \(edited.note)
            WHERE id = \(edited.id)
            """
        )
    }
}
