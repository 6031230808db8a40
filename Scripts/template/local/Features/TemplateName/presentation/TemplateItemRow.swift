import CorePresentation

/// A template item as the screens and the commands show it.
struct TemplateItemRow {
    let id: String
    let text: String
    let note: String
    let added: String

    init(_ stored: TemplateItem) {
        id = String(stored.id)
        text = stored.text
        note = stored.note
        added = stored.added.description
    }

    /// What the side pane and the detail screen list above the note.
    var details: [Detail] {
        [
            Detail("Text", text),
            Detail("Added", added),
            Detail("Id", id),
        ]
    }

    /// The text, and any note below it.
    var fullText: String {
        note.isEmpty ? text : "\(text)\n\n\(note)"
    }
}
