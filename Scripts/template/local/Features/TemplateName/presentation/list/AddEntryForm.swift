import CorePresentation

struct AddEntryForm: Form {
    enum Field { case text }

    let add: AddEntryUseCase
    let title = "Add"
    let fields = [FormField(Field.text, "Text")]

    func submit(_ values: FormValues<Field>) async throws -> Entry {
        try await add.execute(values[.text]).get()
    }
    func field(for error: any Error) -> Field? { .text }
    func notice(for entry: Entry) -> String { "Added entry \(entry.id)." }
}
