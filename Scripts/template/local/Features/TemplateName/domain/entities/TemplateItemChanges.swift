/// What an edit changes. A field that is `nil` stays as it is.
struct TemplateItemChanges: Sendable {
    var text: String?
    var note: String?

    func applied(to original: TemplateItem) throws(TemplateNameError) -> TemplateItem {
        let draft = try TemplateItemDraft(text: text ?? original.text, note: note ?? original.note)

        var edited = original
        edited.text = draft.text
        edited.note = draft.note
        return edited
    }
}
