import CoreDatabase
import CoreDomain

/// Keeps poems in SQLite, and keeps the search tables in step with them.
struct SQLitePoemStore: PoemStore {
    /// Reporting once in this many poems comes to a few reports a second.
    private static let progressInterval = 500

    let database: Database
    let undoLog: UndoLog<LibraryAction>

    /// SQLite starts the sequence with the first poem, and keeps it when the last is removed.
    func isNew() async -> Result<Bool, PoetryError> {
        await database.read { connection in
            let sequence: Int? = try connection.value(
                "SELECT 1 FROM sqlite_sequence WHERE name = 'poems'"
            )
            return sequence == nil
        }
    }

    func poems(withIDPrefix prefix: String) async -> Result<[Poem], PoetryError> {
        // A tilde sorts after every character of an id.
        let upperBound = prefix + "~"
        return await database.read { connection in
            try PoemRows.poems(where: "id BETWEEN \(prefix) AND \(upperBound)", in: connection)
        }
    }

    func add(
        _ poems: [Poem],
        isUndoable: Bool,
        onProgress: @escaping @Sendable (ProgressCount) -> Void
    ) async -> Result<Int, PoetryError> {
        await database.write { connection in
            guard isUndoable else { return try add(poems, in: connection, onProgress: onProgress) }

            return try undoLog.record(on: connection, as: { .imported(count: $0) }) {
                try add(poems, in: connection, onProgress: onProgress)
            }
        }
    }

    func setFavorite(_ poems: [PoemListing], to isFavorite: Bool) async -> Result<Void, PoetryError>
    {
        await undoLog.write(as: .changedFavorites(poems, to: isFavorite)) { connection in
            for id in poems.map(\.id.text) {
                let updatedCount = try connection.execute(
                    "UPDATE poems SET is_favorite = \(isFavorite) WHERE id = \(id)"
                )
                guard updatedCount == 1 else { throw PoetryError.unknownPoem(id) }
            }
        }
    }

    func rename(
        _ id: PoemID,
        _ edit: @escaping @Sendable (Poem) throws -> EditOutcome<Poem, Poem>
    ) async -> Result<EditOutcome<Poem, Poem>, PoetryError> {
        await undoLog.write(as: { $0.saved.map { poem in .corrected(poem.listing) } }) {
            connection in
            let outcome = try edit(try PoemRows.poem(id, in: connection))
            guard case .saved(let poem) = outcome else { return outcome }

            let correctedID = PoemID(title: poem.title, author: poem.author, text: poem.text)
            try connection.execute(
                """
                UPDATE poems
                SET title = \(poem.title), author = \(poem.author),
                    corrected_id = \(correctedID.text)
                WHERE id = \(id.text)
                """
            )
            try SearchTables(connection: connection).catchUp()
            return outcome
        }
    }

    func remove(_ poems: [PoemListing]) async -> Result<Void, PoetryError> {
        await undoLog.write(as: .removed(poems)) { connection in
            for id in poems.map(\.id.text) {
                let removedCount = try connection.execute("DELETE FROM poems WHERE id = \(id)")
                guard removedCount == 1 else { throw PoetryError.unknownPoem(id) }

                try connection.execute("DELETE FROM passages WHERE poem_id = \(id)")
                try connection.execute("INSERT INTO removals (poem_id) VALUES (\(id))")
            }
            try SearchTables(connection: connection).catchUp()
        }
    }

    private func add(
        _ poems: [Poem],
        in connection: Connection,
        onProgress: (ProgressCount) -> Void
    ) throws -> Int {
        var newCount = 0
        for poem in poems {
            try Task.checkCancellation()
            if try insertIfNew(poem, in: connection) {
                newCount += 1
            } else {
                try merge(duplicate: poem, in: connection)
            }
        }

        // Indexing takes most of the time, so it is what the progress measures.
        try SearchTables(connection: connection).catchUp { indexed in
            try Task.checkCancellation()
            if indexed.done.isMultiple(of: Self.progressInterval) {
                onProgress(indexed)
            }
        }
        return newCount
    }

    private func insertIfNew(_ poem: Poem, in connection: Connection) throws -> Bool {
        guard try !PoemRows.isStored(poem.id, in: connection) else { return false }

        let place = poem.place
        try connection.execute(
            """
            INSERT INTO poems (
                id, title, author, line_count, is_favorite, text,
                book_title, book_author, book_position
            ) VALUES (
                \(poem.id.text), \(poem.title), \(poem.author), \(poem.lineCount),
                \(poem.isFavorite), \(poem.text),
                \(place?.book.title), \(place?.book.author), \(place?.position)
            )
            """
        )
        return true
    }

    private func merge(duplicate poem: Poem, in connection: Connection) throws {
        let isThePoem = PoemRows.condition(forKnownID: poem.id)
        if poem.isFavorite {
            try connection.execute(
                "UPDATE poems SET is_favorite = TRUE WHERE \(sql: isThePoem) AND NOT is_favorite"
            )
        }
        if let place = poem.place {
            try connection.execute(
                """
                UPDATE poems
                SET book_title = \(place.book.title), book_author = \(place.book.author),
                    book_position = \(place.position)
                WHERE \(sql: isThePoem) AND book_title ISNULL
                """
            )
        }
    }
}
