import CoreDatabase
import CoreDomain

struct SQLiteEntryRepository: EntryRepository {
    let database: Database

    func all() async -> Result<[Entry], TemplateNameError> {
        await database.read {
            try $0.rows("SELECT * FROM entries ORDER BY id DESC", EntryRecord.init).map(\.entity)
        }
    }

    func entry(_ id: Entry.ID) async -> Result<Entry, TemplateNameError> {
        await database.read { connection in
            let record = try connection.first(
                "SELECT * FROM entries WHERE id = \(id)",
                EntryRecord.init
            )
            guard let record else { throw TemplateNameError.unknown(id) }
            return record.entity
        }
    }

    func add(_ text: String, on day: CalendarDay) async -> Result<Entry, TemplateNameError> {
        await database.write { connection in
            try connection.execute("INSERT INTO entries (text, added) VALUES (\(text), \(day))")
            return Entry(id: connection.lastInsertedID, text: text, added: day)
        }
    }

    func remove(_ id: Entry.ID) async -> Result<Void, TemplateNameError> {
        await database.write { connection in
            let count = try connection.execute("DELETE FROM entries WHERE id = \(id)")
            guard count == 1 else { throw TemplateNameError.unknown(id) }
        }
    }
}
