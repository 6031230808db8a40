import CoreDatabase
import CoreDomain

/// A row of the table `template_items`.
struct TemplateItemRecord {
    let id: Int
    let text: String
    let note: String
    let added: CalendarDay

    init(_ row: Row) throws {
        id = try row["id"]
        text = try row["text"]
        note = try row["note"]
        added = try row["added"]
    }

    var entity: TemplateItem {
        TemplateItem(id: id, text: text, note: note, added: added)
    }
}
