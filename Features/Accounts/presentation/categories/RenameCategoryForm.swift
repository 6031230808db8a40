import CorePresentation

/// Renames a category, or merges it into another.
struct RenameCategoryForm: Form {
    enum Field {
        case name
    }

    let category: String
    let renameCategory: RenameCategoryUseCase
    let known: FormSuggestions

    var title: String { "Rename \(category)" }

    var fields: [FormField<Field>] {
        [FormField(.name, "New name", hint: "another category's name merges the two")]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<String> {
        try await renameCategory.execute(category, to: values[.name]).get()
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await known.categories(for: values[.name])
    }

    func field(for error: any Error) -> Field? {
        .name
    }
}
