import CorePresentation

/// Asks for a note, and keeps the chosen lines with it.
struct KeepPassageForm: Form {
    enum Field { case note }

    let poem: Poem
    let lineNumbers: ClosedRange<Int>
    let keepPassage: KeepPassageUseCase
    let title = "Keep passage"
    let fields = [FormField.textArea(Field.note, "Note")]

    var introduction: String {
        "Keeps \(lineNumbers.asLineNumbers) of \(poem.citation). The note may stay empty."
    }

    func submit(_ values: FormValues<Field>) async throws -> Passage {
        try await keepPassage.execute(poem.id.text, lineNumbers: lineNumbers, note: values[.note])
            .get()
    }

    func notice(for passage: Passage) -> String { passage.keptNotice }
}
