import CoreDatabase
import CoreDomain

/// Keeps poems in SQLite, and keeps the search tables in step with them.
struct SQLitePoemStore: PoemStore {
    /// Reporting once in this many poems comes to a few reports a second.
    private static let progressInterval = 500

    let database: Database

    /// SQLite starts the sequence with the first poem, and keeps it when the last is removed.
    func isNew() async -> Result<Bool, PoetryError> {
        await database.read { connection in
            let sequence: Int? = try connection.value("SELECT 1 FROM sqlite_sequence")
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
        onProgress: @escaping @Sendable (ProgressCount) -> Void
    ) async -> Result<Int, PoetryError> {
        await database.write { connection in
            var newCount = 0
            for (index, poem) in poems.enumerated() {
                if index.isMultiple(of: Self.progressInterval) {
                    onProgress(ProgressCount(done: index, total: poems.count))
                }
                try Task.checkCancellation()

                if try insertIfNew(poem, in: connection) {
                    newCount += 1
                } else if poem.isFavorite {
                    try updateFavorite(poem.id, to: true, in: connection)
                }
            }
            return newCount
        }
    }

    func setFavorite(_ id: PoemID, to isFavorite: Bool) async -> Result<Void, PoetryError> {
        await database.write { connection in
            try updateFavorite(id, to: isFavorite, in: connection)
        }
    }

    func remove(_ id: PoemID) async -> Result<Void, PoetryError> {
        await database.write { connection in
            let number: Int? = try connection.value(
                "SELECT number FROM poems WHERE id = \(id.text)"
            )
            guard let number else { throw PoetryError.unknownPoem(id.text) }

            try connection.execute("DELETE FROM poems WHERE number = \(number)")
            try SearchTables(connection: connection).remove(number)
        }
    }

    private func insertIfNew(_ poem: Poem, in connection: Connection) throws -> Bool {
        let insertedCount = try connection.execute(
            """
            INSERT INTO poems (id, title, author, line_count, is_favorite, text)
            VALUES (\(poem.id.text), \(poem.title), \(poem.author), \(poem.lineCount),
                \(poem.isFavorite), \(poem.text))
            ON CONFLICT DO NOTHING
            """
        )
        guard insertedCount == 1 else { return false }

        try SearchTables(connection: connection).add(poem, as: connection.lastInsertedID)
        return true
    }

    private func updateFavorite(_ id: PoemID, to isFavorite: Bool, in connection: Connection) throws
    {
        let updatedCount = try connection.execute(
            "UPDATE poems SET is_favorite = \(isFavorite) WHERE id = \(id.text)"
        )
        guard updatedCount == 1 else { throw PoetryError.unknownPoem(id.text) }
    }
}
