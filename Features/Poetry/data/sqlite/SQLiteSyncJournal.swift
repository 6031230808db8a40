import CoreDatabase
import CoreDomain

/// Keeps the poets that an unfinished sync has fetched in SQLite.
struct SQLiteSyncJournal: SyncJournal {
    let database: Database

    func poetsFetched(since day: CalendarDay) async -> Result<Set<String>, PoetryError> {
        await database.read { connection in
            Set(try connection.values("SELECT name FROM fetched_poets WHERE day >= \(day)"))
        }
    }

    func markFetched(_ poet: String, on day: CalendarDay) async -> Result<Void, PoetryError> {
        await database.write { connection in
            try connection.execute("REPLACE INTO fetched_poets VALUES (\(poet), \(day))")
        }
    }

    func clear() async -> Result<Void, PoetryError> {
        await database.write { connection in
            try connection.execute("DELETE FROM fetched_poets")
        }
    }
}
