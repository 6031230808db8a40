import CorePresentation

/// Asks for the text and the note of a new template item.
struct AddTemplateItemForm: Form {
    enum Field {
        case text
        case note
    }

    let addTemplateItem: AddTemplateItemUseCase
    let title = "New template item"

    var fields: [FormField<Field>] {
        [
            FormField(.text, "Text"),
            .textArea(.note, "Note", hint: "optional"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> TemplateItem {
        try await addTemplateItem.execute(text: values[.text], note: values[.note]).get()
    }

    func field(for error: any Error) -> Field? {
        TemplateNameError(error).isAboutText ? .text : nil
    }

    func notice(for added: TemplateItem) -> String {
        TemplateNameAction.added(added).confirmation
    }
}
