import CoreDomain

/// What the user typed for a template item, checked and ready to be stored.
///
///     try TemplateItemDraft(text: " Ferns ", note: "").text  // "Ferns"
struct TemplateItemDraft: Sendable {
    /// The text has to fit a list and a notice. Anything longer belongs in the note.
    static let mostTextCharacters = 200

    let text: String
    let note: String

    init(text: String, note: String) throws(TemplateNameError) {
        guard let words = text.nonBlank else { throw .emptyText }
        guard words.count <= Self.mostTextCharacters else { throw .textTooLong }

        self.text = words
        self.note = note.trimmed
    }
}
