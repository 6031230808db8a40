/// What a key does in a form.
package enum FormInput: Sendable {
    case edit(TextEdit)
    case previous, next, complete, enter, submit, leave
}

package struct FormReducer<Content: Form>: Reducer {
    package typealias Field = Content.Field
    package typealias Effect = CorePresentation.Effect<Event, Content.Output>

    package struct State: Equatable, Sendable {
        var fields: [FormField<Field>]
        var focus = 0
        var suggestions: [String] = []
        var problem: FormProblem<Field>?
        var confirmed: Set<String> = []
        var isSubmitting = false

        var values: FormValues<Field> {
            FormValues(
                texts: Dictionary(fields.map { ($0.id, $0.input.text) }) { $1 },
                initialTexts: Dictionary(fields.map { ($0.id, $0.initialText) }) { $1 },
                confirmed: confirmed
            )
        }
    }

    package enum Event: Sendable {
        case input(FormInput)
        case suggested([String])
        case proposed([Field: String])
        case refused(FormProblem<Field>)
        case accepted(Content.Output)
        case discarded
    }

    let form: Content
    let completePath: @Sendable (String) -> [String]

    package func reduce(_ state: inout State, _ event: Event) -> Effect {
        switch event {
        case .input(let input):
            return state.isSubmitting || state.fields.isEmpty ? .none : reduce(&state, input)
        case .suggested(let suggestions): state.suggestions = suggestions
        case .proposed(let texts):
            for (index, field) in state.fields.enumerated() where !field.isTouched {
                if let text = texts[field.id] { state.fields[index].propose(text) }
            }
        case .refused(let problem):
            (state.problem, state.isSubmitting) = (problem, false)
            state.focus = state.fields.firstIndex { $0.id == problem.field } ?? state.focus
            if problem.isQuestion { return suggest(state) }
        case .accepted(let output):
            return .merge(.back, .notify(Notice(form.notice(for: output))), .route(output))
        case .discarded: return .back
        }
        return .none
    }

    private func reduce(_ state: inout State, _ input: FormInput) -> Effect {
        switch input {
        case .edit(let edit):
            state.fields[state.focus].apply(edit)
            (state.problem, state.confirmed) = (nil, [])
            return suggest(state)
        case .leave: return .confirm("Discard what you have written?", then: .discarded)
        case .complete: return complete(&state)
        case .previous: return move(&state, by: -1)
        case .next: return move(&state, by: 1)
        case .enter where state.focus < state.fields.count - 1 && state.problem?.isQuestion != true:
            return move(&state, by: 1)
        case .enter, .submit: return submit(&state)
        }
    }

    /// Tab takes the only suggestion, goes round several, and moves on when there is nothing to complete.
    private func complete(_ state: inout State) -> Effect {
        let field = state.fields[state.focus]
        if state.suggestions.isEmpty, field.kind == .path, field.input.text.isEmpty {
            return suggest(state)
        }
        guard state.suggestions.contains(where: { $0 != field.input.text }) else {
            return move(&state, by: 1)
        }
        let next = state.suggestions.firstIndex(of: field.input.text).map { $0 + 1 } ?? 0
        state.fields[state.focus].apply(.replace(state.suggestions[next % state.suggestions.count]))
        (state.problem, state.confirmed) = (nil, [])
        return state.suggestions.count == 1 ? suggest(state) : .none
    }

    private func move(_ state: inout State, by step: Int) -> Effect {
        let (left, values) = (state.fields[state.focus].id, state.values)
        state.focus = (state.focus + step + state.fields.count) % state.fields.count
        state.suggestions = []
        if state.problem?.isQuestion == true { state.problem = nil }
        return .merge(
            .cancel(.suggestions),
            .load { await answer { .proposed(try await form.proposals(after: left, in: values)) } }
        )
    }

    private func suggest(_ state: State) -> Effect {
        let (field, values) = (state.fields[state.focus], state.values)
        return .load(.suggestions) {
            if field.kind == .path { return .suggested(completePath(field.input.text)) }
            return await answer {
                .suggested(try await form.suggestions(for: field.id, in: values))
            }
        }
    }

    private func submit(_ state: inout State) -> Effect {
        if let problem = state.problem, problem.isQuestion {
            state.confirmed.insert(problem.message)
        }
        (state.problem, state.suggestions, state.isSubmitting) = (nil, [], true)
        let values = state.values
        return .merge(
            .cancel(.suggestions),
            .commit { await answer { .accepted(try await form.submit(values)) } }
        )
    }

    private func answer(_ work: () async throws -> Event) async -> Event {
        do { return try await work() } catch {
            return .refused(
                error as? FormProblem<Field>
                    ?? FormProblem(error.explanation, at: form.field(for: error))
            )
        }
    }
}

extension LoadID {
    fileprivate static let suggestions = LoadID()
}
