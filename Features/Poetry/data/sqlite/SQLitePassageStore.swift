import CoreDatabase
import CoreDomain

/// Keeps passages in SQLite, each with a copy of its lines, so that listing them reads no poem.
struct SQLitePassageStore: PassageStore {
    let database: Database
    let undoLog: UndoLog<LibraryAction>

    func passages() async -> Result<[Passage], PoetryError> {
        await database.read { connection in try passages(where: "TRUE", in: connection) }
    }

    func add(_ draft: PassageDraft) async -> Result<Passage, PoetryError> {
        await undoLog.write(as: { .kept($0) }) { connection in
            let addedCount = try connection.execute(
                """
                INSERT INTO passages (poem_id, first_line, last_line, line_index, lines, note)
                SELECT id, \(draft.lineNumbers.lowerBound), \(draft.lineNumbers.upperBound),
                    \(draft.lineIndex), \(draft.lines.joined(separator: "\n")), \(draft.note)
                FROM poems WHERE id = \(draft.poem.text)
                """
            )
            guard addedCount == 1 else { throw PoetryError.unknownPoem(draft.poem.text) }
            return try passage(connection.lastInsertedID, in: connection)
        }
    }

    func changeNote(
        of id: Passage.ID,
        _ edit: @escaping @Sendable (Passage) -> EditOutcome<Passage, Passage>
    ) async -> Result<EditOutcome<Passage, Passage>, PoetryError> {
        await undoLog.write(as: { $0.saved.map(LibraryAction.changedNote) }) { connection in
            let outcome = edit(try passage(id, in: connection))
            if case .saved(let passage) = outcome {
                try connection.execute(
                    "UPDATE passages SET note = \(passage.note) WHERE id = \(id)"
                )
            }
            return outcome
        }
    }

    func remove(_ ids: [Passage.ID]) async -> Result<[Passage], PoetryError> {
        await undoLog.write(as: { .removedPassages($0) }) { connection in
            try ids.map { id in
                let passage = try passage(id, in: connection)
                try connection.execute("DELETE FROM passages WHERE id = \(id)")
                return passage
            }
        }
    }

    private func passage(_ id: Passage.ID, in connection: Connection) throws -> Passage {
        guard let passage = try passages(where: "passages.id = \(id)", in: connection).first else {
            throw PoetryError.unknownPassage(id)
        }
        return passage
    }

    private func passages(where condition: SQL, in connection: Connection) throws -> [Passage] {
        let query: SQL = """
            SELECT passages.id AS passage_id, first_line, last_line, line_index, lines, note,
                \(sql: PoemRows.listingColumns)
            FROM passages JOIN poems ON poems.id = poem_id
            WHERE \(sql: condition) ORDER BY passages.id DESC
            """
        return try connection.rows(query) { row in
            let firstLine: Int = try row["first_line"]
            let lastLine: Int = try row["last_line"]
            let text: String = try row["lines"]
            return Passage(
                id: try row["passage_id"],
                poem: try PoemRows.listing(from: row),
                lineNumbers: firstLine...max(firstLine, lastLine),
                lines: text.split(separator: "\n", omittingEmptySubsequences: false).map(
                    String.init
                ),
                lineIndex: try row["line_index"],
                note: try row["note"]
            )
        }
    }
}
