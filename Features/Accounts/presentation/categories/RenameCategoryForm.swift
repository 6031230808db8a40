import CorePresentation

struct RenameCategoryForm: Form {
    enum Field { case name }

    let category: String
    let rename: RenameCategoryUseCase
    let completer: Completer
    let fields = [FormField(Field.name, "New name", hint: "another category's name merges the two")]

    var title: String { "Rename \(category)" }

    func submit(_ values: FormValues<Field>) async throws -> Change<String> {
        try await rename.execute(category, to: values[.name]).get()
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await completer.known.categories(for: values[field])
    }

    func field(for error: any Error) -> Field? { .name }
}
