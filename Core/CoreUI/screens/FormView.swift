import CorePresentation

package struct FormView<Event>: View {
    private let state: FormViewState<Event>

    package init(state: FormViewState<Event>) { self.state = state }

    package var title: String { state.title }

    package var body: [any Element] {
        Scroll(showing: state.focus + 1) {
            VStack { if !state.introduction.isEmpty { Paragraph(state.introduction + "\n") } }
            for (index, line) in state.lines.enumerated() {
                row(line, hasFocus: index == state.focus)
            }
        }
        if let problem = state.problem {
            Paragraph(
                problem + (state.isAsking ? " Press Enter to go ahead." : ""),
                state.isAsking ? .warning : .bad
            )
        }
        if state.isSubmitting { Text("Working…", .muted) }
    }

    package var bindings: [Binding<Event>] {
        let isLast = state.focus == state.lines.count - 1 || state.isAsking
        typing
        Binding(.enter, isLast ? "submit" : "next", state.event(.advance))
        Binding(.tab, "complete", state.event(.complete), inFooter: completes)
        Binding(.control("s"), "submit", state.event(.submit), inFooter: !isLast)
        Binding(.up, "previous", state.event(.up), inFooter: state.focus > 0)
        Binding(.down, "next", state.event(.down), inFooter: false)
        Binding(.backTab, "previous", state.event(.up), inFooter: false)
    }

    private var focusedKind: FieldKind? { state.lines.dropFirst(state.focus).first?.kind }
    private var completes: Bool { !state.suggestions.isEmpty || focusedKind == .path }

    private var typing: Binding<Event> {
        var binding = Binding.text { state.event(.edit($0)) }
        binding.isSecret = focusedKind == .secret
        return binding
    }

    private func row(_ line: FormViewState<Event>.Line, hasFocus: Bool) -> HStack {
        HStack {
            Frame(width: .cells(2 + (state.lines.map(\.label.cellWidth).max() ?? 0))) {
                Text(hasFocus ? "› " : "  ", .accent)
                    + Text(line.label, hasFocus ? .strong : .muted)
            }
            Frame(width: .fill) {
                field(line, hasFocus: hasFocus)
                if let problem = line.problem {
                    Paragraph(
                        problem + (state.isAsking ? " Press Enter to go ahead." : ""),
                        state.isAsking ? .warning : .bad
                    )
                } else if hasFocus, state.suggestions.contains(where: { $0 != line.input.text }) {
                    suggestions(for: line)
                } else {
                    Frame(height: 1)
                }
            }
        }
    }

    private func field(_ line: FormViewState<Event>.Line, hasFocus: Bool) -> any Element {
        if case .choice = line.kind {
            return Text(hasFocus ? "← " : "", .accent) + Text(line.input.text)
                + Text(hasFocus ? " →" : "", .accent)
        }
        var field = TextField(line.input, hint: line.hint, hasFocus: hasFocus)
        field.isSecret = line.kind == .secret
        if hasFocus, let best = state.suggestions.first,
            best.lowercased().hasPrefix(line.input.text.lowercased())
        {
            field.completion = String(best.dropFirst(line.input.text.count))
        }
        return field
    }

    /// Starts at the suggestion that Tab has reached. Of a path it shows the last part.
    private func suggestions(for line: FormViewState<Event>.Line) -> Text {
        let reached = state.suggestions.firstIndex(of: line.input.text) ?? 0
        let names = state.suggestions[reached...].prefix(20).map { text in
            guard line.kind == .path, let slash = text.dropLast().lastIndex(of: "/") else {
                return text
            }
            return String(text[slash...].dropFirst())
        }
        return Text(names.joined(separator: " · "), .muted)
    }
}
