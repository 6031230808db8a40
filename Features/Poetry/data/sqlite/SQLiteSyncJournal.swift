import CoreDatabase
import CoreDomain

struct SQLiteSyncJournal: SyncJournal {
    let database: Database

    func poetsFetched(since day: CalendarDay) async -> Result<Set<String>, PoetryError> {
        await database.read {
            Set(try $0.values("SELECT name FROM fetched_poets WHERE day >= \(day)"))
        }
    }

    func noteFetched(_ poet: String, on day: CalendarDay) async -> Result<Void, PoetryError> {
        await database.write {
            try $0.execute("REPLACE INTO fetched_poets VALUES (\(poet), \(day))")
        }
    }

    func clear() async -> Result<Void, PoetryError> {
        await database.write { try $0.execute("DELETE FROM fetched_poets") }
    }
}
