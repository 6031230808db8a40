import CoreDomain
import CorePresentation

/// Changes a passage's note.
struct EditNoteForm: EditForm {
    enum Field { case note }

    let original: Passage
    let editNote: EditNoteUseCase
    let title = "Edit note"

    var introduction: String {
        "On \(original.lineNumbers.asLineNumbers) of \(original.poem.citation)."
    }

    func fields(showing passage: Passage) -> [FormField<Field>] {
        [.textArea(.note, "Note", text: passage.note ?? "")]
    }

    func save(_ values: FormValues<Field>, over seen: Passage) async throws -> EditOutcome<
        Passage, Passage
    > {
        guard let note = values.changed(.note) else { return .saved(seen) }
        return try await editNote.execute(seen.id, note: note, seen: seen).get()
    }

    func notice(for passage: Passage) -> String { passage.noteNotice }
}
