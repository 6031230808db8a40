import CoreDatabase
import CoreDomain

/// A row of `entries`.
struct EntryRecord {
    let id: Int
    let text: String
    let added: CalendarDay

    init(_ row: Row) throws {
        id = try row["id"]
        text = try row["text"]
        added = try row["added"]
    }

    var entity: Entry { Entry(id: id, text: text, added: added) }
}
