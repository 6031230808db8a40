import CoreDatabase
import CoreDomain

/// Looks up in SQLite which poems are stored, and which were removed.
struct SQLiteKnownPoems: KnownPoems {
    let database: Database

    func stored(among ids: [PoemID]) async -> Result<Set<PoemID>, PoetryError> {
        await database.read { connection in
            Set(try ids.filter { try PoemRows.isStored($0, in: connection) })
        }
    }

    func removed() async -> Result<Set<PoemID>, PoetryError> {
        await database.read { connection in
            let ids: [String] = try connection.values(
                "SELECT poem_id FROM removals WHERE poem_id NOT IN (SELECT id FROM poems)"
            )
            return Set(ids.map(PoemID.init(text:)))
        }
    }
}
