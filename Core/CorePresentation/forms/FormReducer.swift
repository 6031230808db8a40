/// What the user does in a form.
package enum FormInput: Sendable {
    case edit(TextEdit)
    /// Goes up a line of a text area, or else to the previous field.
    case up
    /// Goes down a line of a text area, or else to the next field.
    case down
    /// Moves the focus by that many fields.
    case jump(by: Int)
    case complete
    /// Goes to the next field, or submits at the last.
    case advance
    case submit
}

/// The logic that all forms share: editing, completing, and submitting as a commit.
package struct FormReducer<Content: Form>: Reducer {
    package typealias Field = Content.Field
    package typealias State = FormState<Field>
    package typealias Effect = CorePresentation.Effect<Event, Content.Output>

    package enum Event: Sendable {
        case input(FormInput)
        case suggestionsLoaded([String])
        case proposalsLoaded([Field: String])
        case refused(FormProblem<Field>)
        case accepted(Content.Output)
    }

    let form: Content
    let completePath: @Sendable (String) -> [String]

    package func reduce(_ state: inout State, _ event: Event) -> Effect {
        switch event {
        case .input(let input):
            guard !state.isSubmitting, !state.fields.isEmpty else { return .none }
            return handle(input, in: &state)

        case .suggestionsLoaded(let suggestions):
            state.suggestions = suggestions
            return .none

        case .proposalsLoaded(let texts):
            for (index, field) in state.fields.enumerated() where !field.isTouched {
                if let text = texts[field.id] {
                    state.fields[index].propose(text)
                }
            }
            return .none

        case .refused(let problem):
            return show(problem, in: &state)

        case .accepted(let output):
            return .merge(.back, .notify(Notice(form.notice(for: output))), .route(output))
        }
    }

    /// While a submit is under way, its answer tells the user of any text that was not saved.
    package func unsavedText(in state: State) -> UnsavedText? {
        state.isSubmitting ? nil : state.typedText
    }

    private func handle(_ input: FormInput, in state: inout State) -> Effect {
        switch input {
        case .edit(let edit):
            state.edit(edit)
            return loadSuggestions(for: state)
        case .up:
            return state.focusedField.input.moveUp() ? .none : moveFocus(by: -1, in: &state)
        case .down:
            return state.focusedField.input.moveDown() ? .none : moveFocus(by: 1, in: &state)
        case .jump(let step):
            return moveFocus(by: step, in: &state)
        case .complete:
            return complete(&state)
        case .advance:
            let submits = state.submitsOnAdvance(extraFields: form.extraFields)
            return submits ? submit(&state) : moveFocus(by: 1, in: &state)
        case .submit:
            return submit(&state)
        }
    }

    /// Takes the only suggestion, goes round several, and moves on when there is none.
    private func complete(_ state: inout State) -> Effect {
        let text = state.focusedField.input.text
        let suggestions = state.suggestions

        let isEmptyPath = state.focusedField.kind == .path && text.isEmpty
        if isEmptyPath, suggestions.isEmpty {
            return loadSuggestions(for: state)
        }
        guard suggestions.contains(where: { $0 != text }) else {
            return moveFocus(by: 1, in: &state)
        }

        let next = suggestions.firstIndex(of: text).map { $0 + 1 } ?? 0
        state.edit(.replace(suggestions[next % suggestions.count]))

        // The only suggestion may be a folder, whose files are the next ones.
        return suggestions.count == 1 ? loadSuggestions(for: state) : .none
    }

    private func moveFocus(by step: Int, in state: inout State) -> Effect {
        let leftField = state.focusedField.id
        let values = state.values
        let count = state.fields.count

        state.focus = (state.focus + step % count + count) % count
        state.suggestions = []
        if state.isAsking {
            state.problem = nil
        }

        let loadProposals = Effect.load {
            await answer {
                .proposalsLoaded(try await form.proposals(after: leftField, in: values))
            }
        }
        return .merge(.cancel(.suggestions), loadProposals)
    }

    private func loadSuggestions(for state: State) -> Effect {
        let field = state.focusedField
        let values = state.values

        return .load(.suggestions) {
            if field.kind == .path {
                return .suggestionsLoaded(completePath(field.input.text))
            }
            return await answer {
                .suggestionsLoaded(try await form.suggestions(for: field.id, in: values))
            }
        }
    }

    private func submit(_ state: inout State) -> Effect {
        if let problem = state.problem, problem.isQuestion {
            state.confirmedQuestions.insert(problem.message)
        }
        state.problem = nil
        state.suggestions = []
        state.isSubmitting = true

        let values = state.values
        let save = Effect.commit {
            await answer { .accepted(try await form.submit(values)) }
        }
        // A proposal that came late would change a field that has already been submitted.
        return .merge(.cancel(.suggestions), .cancel(.content), save)
    }

    private func show(_ problem: FormProblem<Field>, in state: inout State) -> Effect {
        state.problem = problem
        state.isSubmitting = false
        state.focus = state.fields.firstIndex { $0.id == problem.field } ?? state.focus

        // A user who has left the form can no longer see the fields, so the notice quotes them.
        let typed = state.typedText.map { " You had typed: \($0.quoted)." } ?? ""
        let notice = Notice(
            failure: problem.message + typed,
            isFault: problem.comesFromFault
        )
        return .merge(
            .notifyIfUnseen(notice),
            problem.isQuestion ? loadSuggestions(for: state) : .none
        )
    }

    /// The work's own event, or whatever it throws as a problem.
    private func answer(_ work: () async throws -> Event) async -> Event {
        do {
            return try await work()
        } catch let problem as FormProblem<Field> {
            return .refused(problem)
        } catch {
            var problem = FormProblem(error.explanation, at: form.field(for: error))
            problem.comesFromFault = error.isFault
            return .refused(problem)
        }
    }
}

extension FormReducer: SecretHandling {
    var handlesSecret: Bool {
        form.fields.contains { $0.kind == .secret }
    }
}

extension LoadID {
    static let suggestions = LoadID()
}
