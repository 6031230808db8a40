package struct FormViewState<Event> {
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
    package let isAsking: Bool
    package let isSubmitting: Bool
    /// Whether so much was typed that Esc should ask first.
    package let holdsWork: Bool
    /// Lets one view serve every form, whatever its fields.
    package let event: (FormInput) -> Event
}

package struct FormViewModel<Content: Form>: ViewModel {
    package let store: Store<FormReducer<Content>>
    private let form: Content

    package init(_ form: Content, completePath: @escaping @Sendable (String) -> [String]) {
        self.form = form
        store = Store(
            FormReducer(form: form, completePath: completePath),
            state: .init(fields: form.fields)
        )
    }

    package var viewState: FormViewState<FormReducer<Content>.Event> {
        let state = store.state
        let isAsking = state.problem?.isQuestion == true
        let message = state.problem.map {
            $0.message + (isAsking ? " Press Enter to go ahead." : "")
        }
        return FormViewState(
            title: form.title,
            introduction: form.introduction,
            lines: state.fields.map {
                .init(
                    label: $0.label,
                    kind: $0.kind,
                    input: $0.input,
                    hint: $0.hint,
                    problem: $0.id == state.problem?.field ? message : nil
                )
            },
            focus: state.focus,
            suggestions: state.suggestions,
            problem: state.fields.contains { $0.id == state.problem?.field } ? nil : message,
            isAsking: isAsking,
            isSubmitting: state.isSubmitting,
            holdsWork: state.fields.contains {
                $0.kind == .text && $0.isTouched && $0.input.text.count > 30
            },
            event: { .input($0) }
        )
    }
}
