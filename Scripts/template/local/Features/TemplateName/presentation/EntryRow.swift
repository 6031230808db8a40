/// An entry as the screens and the commands show it.
struct EntryRow {
    let id: String
    let text: String
    let added: String

    init(_ entry: Entry) {
        id = String(entry.id)
        text = entry.text
        added = entry.added.description
    }
}
