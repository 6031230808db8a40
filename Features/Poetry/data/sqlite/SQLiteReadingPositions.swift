import CoreDatabase
import CoreDomain

/// Keeps the reader's place in each poem in SQLite.
struct SQLiteReadingPositions: ReadingPositions {
    let database: Database

    func position(in poem: PoemID) async -> Result<Int, PoetryError> {
        await database.read { connection in
            let query: SQL = "SELECT position FROM reading_positions WHERE poem_id = \(poem.text)"
            return try connection.value(query) ?? 0
        }
    }

    func setPosition(_ position: Int, in poem: PoemID) async -> Result<Void, PoetryError> {
        await database.write { connection in
            try connection.execute(
                "REPLACE INTO reading_positions VALUES (\(poem.text), \(position))"
            )
        }
    }
}
