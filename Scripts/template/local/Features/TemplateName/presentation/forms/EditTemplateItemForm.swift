import CoreDomain
import CorePresentation

/// Edits a template item. It saves only the fields that the user changed.
struct EditTemplateItemForm: EditForm {
    enum Field {
        case text
        case note
    }

    let original: TemplateItem
    let editTemplateItem: EditTemplateItemUseCase
    let title = "Edit template item"

    func fields(showing stored: TemplateItem) -> [FormField<Field>] {
        [
            FormField(.text, "Text", text: stored.text),
            .textArea(.note, "Note", text: stored.note, hint: "optional"),
        ]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: TemplateItem
    ) async throws -> EditOutcome<TemplateItem, TemplateItem> {
        let changes = TemplateItemChanges(text: values.changed(.text), note: values.changed(.note))
        return try await editTemplateItem.execute(seen.id, changes, seen: seen).get()
    }

    func field(for error: any Error) -> Field? {
        TemplateNameError(error).isAboutText ? .text : nil
    }

    func notice(for edited: TemplateItem) -> String {
        TemplateNameAction.edited(edited).confirmation
    }
}
