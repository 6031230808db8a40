import CorePresentation

/// Renames a tag, or merges it into another.
struct RenameTagForm: Form {
    enum Field {
        case name
    }

    let tag: String
    let renameTag: RenameTagUseCase
    let knownTags: TagSuggestions

    var title: String { "Rename \(tag)" }

    var fields: [FormField<Field>] {
        [FormField(.name, "New name", hint: "another tag's name merges the two")]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<String> {
        try await renameTag.execute(tag, to: values[.name]).get()
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await knownTags.completions(of: values[.name])
    }

    func field(for error: any Error) -> Field? {
        .name
    }
}
