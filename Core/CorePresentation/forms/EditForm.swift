import CoreDomain

/// A form that edits a stored row, which another process may change while the form is open.
///
///     struct EditNoteForm: EditForm {
///         typealias Output = Note
///
///         enum Field { case title, text }
///
///         let original: Note
///         let editNote: EditNoteUseCase
///         let title = "Edit note"
///
///         func fields(showing note: Note) -> [FormField<Field>] {
///             [
///                 FormField(.title, "Title", text: note.title),
///                 FormField(.text, "Text", text: note.text),
///             ]
///         }
///
///         func save(
///             _ values: FormValues<Field>,
///             over seen: Note
///         ) async throws -> EditOutcome<Note, Note> {
///             let draft = NoteDraft(title: values.changed(.title), text: values.changed(.text))
///             return try await editNote.execute(seen.id, draft, seen: seen).get()
///         }
///     }
///
/// A change made elsewhere to another field is kept without a word. Where the same field was
/// changed in both places, the form says so, keeps what was typed, and saves only if the user
/// submits it again.
public protocol EditForm: Form {
    /// The entity that is edited.
    associatedtype Row: Sendable

    /// The row as it was when the form opened.
    var original: Row { get }

    /// The fields from the top, filled in from a row.
    func fields(showing row: Row) -> [FormField<Field>]

    /// Writes the fields that `values.changed` gives, unless the stored row differs from `seen`.
    func save(
        _ values: FormValues<Field>,
        over seen: Row
    ) async throws -> EditOutcome<Row, Output>
}

extension EditForm {
    /// The fields, filled in from the original row.
    public var fields: [FormField<Field>] {
        fields(showing: original)
    }

    /// Saves the changed fields, and asks before it overwrites a change made elsewhere.
    public func submit(_ values: FormValues<Field>) async throws -> Output {
        var seen = original
        while true {
            switch try await save(values, over: seen) {
            case .saved(let output):
                return output
            case .changedElsewhere(let stored):
                try confirmOverwriting(stored, with: values)
                seen = stored
            }
        }
    }

    private func confirmOverwriting(_ stored: Row, with values: FormValues<Field>) throws {
        for field in fields(showing: stored) {
            guard let typed = values.changed(field.id) else { continue }
            let storedText = field.initialText.trimmed
            guard storedText != values.initialText(of: field.id), storedText != typed else {
                continue
            }
            let change = storedText.isEmpty ? "cleared" : "changed to '\(storedText)'"
            try values.confirm(
                "\(field.label) was \(change) elsewhere while this form was open. "
                    + "Saving replaces that with what you typed.",
                at: field.id
            )
        }
    }
}
