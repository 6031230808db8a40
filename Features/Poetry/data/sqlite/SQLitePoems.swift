import CoreDatabase
import CoreDomain

/// The user's library as a source of poems to read.
struct SQLitePoems: ObtainPoems {
    let database: Database

    /// Hops from name to name in the index, where `DISTINCT` would visit every poem.
    func poets() async -> Result<[String], PoetryError> {
        await database.read { connection in
            try connection.values(
                """
                WITH RECURSIVE poets (name) AS (
                    SELECT min(author) FROM poems
                    UNION ALL
                    SELECT (SELECT min(author) FROM poems WHERE author > name)
                    FROM poets WHERE name NOTNULL
                )
                SELECT name FROM poets WHERE name NOTNULL
                """
            )
        }
    }

    func poems(
        by poet: String,
        onTitle: @Sendable (ProgressCount) -> Void
    ) async -> Result<PoemBatch, PoetryError> {
        await database.read { connection in
            PoemBatch(poems: try PoemRows.poems(where: "author = \(poet)", in: connection))
        }
    }

    /// Draws from the index, so that only one poem's text is read.
    func randomPoem(by poet: String, maxLines: Int?) async -> Result<Poem?, PoetryError> {
        let randomNumber: SQL = """
            SELECT number FROM poems WHERE author = \(poet) AND line_count <= \(maxLines ?? .max)
            ORDER BY random() LIMIT 1
            """
        return await database.read { connection in
            try PoemRows.poems(where: "number = (\(sql: randomNumber))", in: connection).first
        }
    }
}
