/// A form's fields as the user has filled them in so far.
package struct FormState<Field: Hashable & Sendable>: Equatable, Sendable {
    var fields: [FormField<Field>]
    /// The place of the field that has the cursor.
    var focus = 0
    /// What the focused field could be completed to.
    var suggestions: [String] = []
    var problem: FormProblem<Field>?
    var confirmedQuestions: Set<String> = []
    var isSubmitting = false

    var values: FormValues<Field> {
        FormValues(fields: fields, confirmedQuestions: confirmedQuestions)
    }

    var focusedField: FormField<Field> {
        get { fields[focus] }
        set { fields[focus] = newValue }
    }

    var isAsking: Bool {
        problem?.isQuestion ?? false
    }

    /// Whether going on submits the form, because the user has been asked a question, or has
    /// reached the last field or the last before the extra ones.
    func submitsOnAdvance(extraFields: Set<Field>) -> Bool {
        let lastUsualField = fields.lastIndex { !extraFields.contains($0.id) }
        return isAsking || focus == lastUsualField || focus == fields.count - 1
    }

    var typedText: UnsavedText? {
        UnsavedText(fields.compactMap(\.unsavedText))
    }

    /// Edits the focused field. An earlier problem or answer was about the old text, so it goes.
    mutating func edit(_ edit: TextEdit) {
        focusedField.apply(edit)
        problem = nil
        confirmedQuestions = []
    }
}
