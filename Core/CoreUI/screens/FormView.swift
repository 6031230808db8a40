import CorePresentation

/// The view of every form: its introduction, its fields, and any problem that is about no field.
package struct FormView<Event>: View {
    private let state: FormViewState<Event>

    package init(state: FormViewState<Event>) {
        self.state = state
    }

    package var title: String {
        state.title
    }

    package var body: [any Element] {
        // The introduction is the first element, even when it is empty.
        Scroll(showing: state.focus + 1) {
            VStack {
                if !state.introduction.isEmpty {
                    Paragraph(state.introduction + "\n")
                }
            }
            for index in state.lines.indices {
                Clickable(.field(offset: index - state.focus)) {
                    FormRow(form: state, index: index).element
                }
            }
        }
        if let problem = state.problem {
            Paragraph(problem: problem, isQuestion: state.isAsking)
        }
        if state.isSubmitting {
            Text("Working…", .muted)
        }
    }

    package var bindings: [Binding<Event>] {
        let enterSubmits = state.submitsOnAdvance
        let hasExtraFieldsBelow =
            enterSubmits && !state.isAsking && state.focus < state.lines.count - 1
        let canComplete = !state.suggestions.isEmpty || focusedLine?.kind == .path

        typing
        Binding(.enter, enterSubmits ? "submit" : "next", state.event(.advance))
        Binding(.tab, "complete", state.event(.complete), inFooter: canComplete)
        Binding(.control("s"), "submit", state.event(.submit), inFooter: !enterSubmits)
        if let input = focusedLine?.input, input.isMultiline {
            textAreaBindings(for: input)
        }
        Binding(.up, "previous", state.event(.up), inFooter: state.focus > 0)
        Binding(.down, "next", state.event(.down), inFooter: hasExtraFieldsBelow)
        Binding(.backTab, "previous", state.event(.jump(by: -1)), inFooter: false)
        Binding<Event>.clicks { pointer, _ in
            guard case .field(let offset) = pointer, offset != 0 else { return nil }
            return state.event(.jump(by: offset))
        }
    }

    private var focusedLine: FormViewState<Event>.Line? {
        state.lines.indices.contains(state.focus) ? state.lines[state.focus] : nil
    }

    private var typing: Binding<Event> {
        var binding = Binding.text { state.event(.edit($0)) }
        binding.isSecret = focusedLine?.kind == .secret
        binding.isMultiline = focusedLine?.input.isMultiline ?? false
        return binding
    }

    @ListBuilder<Binding<Event>>
    private func textAreaBindings(for input: TextInput) -> [Binding<Event>] {
        Binding(.control("n"), "new line", state.event(.edit(.insert("\n"))))
        Binding<Event>.system(.control("o"), "editor", inFooter: true) {
            .edit(input.text) { saved in state.event(.edit(.replace(saved))) }
        }
    }
}

extension Paragraph {
    init(problem: String, isQuestion: Bool) {
        if isQuestion {
            self.init("\(problem) Press Enter to go ahead.", .warning)
        } else {
            self.init(problem, .bad)
        }
    }
}
