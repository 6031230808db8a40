/// What the one view that serves every form shows.
package struct FormViewState<Event> {
    /// One field.
    package struct Line {
        package let label: String
        package let kind: FieldKind
        package let input: TextInput
        package let hint: String
        package let problem: String?
    }

    package let title: String
    package let introduction: String
    package let lines: [Line]
    package let focus: Int
    package let suggestions: [String]
    /// A problem that belongs to no one field.
    package let problem: String?
    /// Whether the problem is a question, which submitting again answers with yes.
    package let isAsking: Bool
    package let isSubmitting: Bool
    /// Whether `FormInput.advance` submits, instead of going to the next field.
    package let submitsOnAdvance: Bool
    /// Wraps an input as this form's own event, whose type depends on its fields.
    package let event: (FormInput) -> Event
}

/// Offers a form's fields as text, with each problem by its field.
package struct FormViewModel<Content: Form>: ViewModel {
    package typealias ViewState = FormViewState<FormReducer<Content>.Event>

    package let store: Store<FormReducer<Content>>
    private let form: Content

    package init(_ form: Content, completePath: @escaping @Sendable (String) -> [String]) {
        self.form = form
        store = Store(
            FormReducer(form: form, completePath: completePath),
            state: FormState(fields: form.fields)
        )
    }

    package var viewState: ViewState {
        let state = store.state
        let problem = state.problem
        let isAboutAField = state.fields.contains { $0.id == problem?.field }

        let lines = state.fields.map { field in
            ViewState.Line(
                label: field.label,
                kind: field.kind,
                input: field.input,
                hint: field.hint,
                problem: field.id == problem?.field ? problem?.message : nil
            )
        }
        return ViewState(
            title: form.title,
            introduction: form.introduction,
            lines: lines,
            focus: state.focus,
            suggestions: state.suggestions,
            problem: isAboutAField ? nil : problem?.message,
            isAsking: state.isAsking,
            isSubmitting: state.isSubmitting,
            submitsOnAdvance: state.submitsOnAdvance(extraFields: form.extraFields),
            event: { .input($0) }
        )
    }
}
