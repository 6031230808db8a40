import CorePresentation

/// One field of a form with its label, and below it a problem, the suggestions or a blank line.
///
///     › Payee     Ba
///                 Bakery · Bank
struct FormRow<Event> {
    /// More suggestions than this would not fit on any line, which is cut with an ellipsis.
    private static var mostSuggestions: Int { 100 }

    let form: FormViewState<Event>
    let index: Int

    var element: HStack {
        let marker = Text(hasFocus ? "› " : "  ", .accent)
        let longestLabel = form.lines.map(\.label.cellWidth).max() ?? 0

        return HStack {
            Frame(width: .cells(marker.width + longestLabel)) {
                marker + Text(line.label, hasFocus ? .strong : .muted)
            }
            Frame(width: .fill) {
                field
                remark
            }
        }
    }

    private var line: FormViewState<Event>.Line {
        form.lines[index]
    }

    private var hasFocus: Bool {
        index == form.focus
    }

    private var field: any Element {
        if case .choice = line.kind {
            let choice = Text(line.input.text)
            return hasFocus ? Text("← ", .accent) + choice + Text(" →", .accent) : choice
        }
        if line.input.isMultiline {
            return TextArea(input: line.input, hint: line.hint, hasFocus: hasFocus)
        }

        var field = TextField(line.input, hint: line.hint, hasFocus: hasFocus)
        field.isSecret = line.kind == .secret
        field.completion = completion
        return field
    }

    /// What the best suggestion would add to the typed text.
    private var completion: String {
        let typed = line.input.text
        guard hasFocus, let best = form.suggestions.first else { return "" }
        guard best.lowercased().hasPrefix(typed.lowercased()) else { return "" }
        return String(best.dropFirst(typed.count))
    }

    private var remark: any Element {
        if let problem = line.problem {
            return Paragraph(problem: problem, isQuestion: form.isAsking)
        }
        let hasSuggestions = form.suggestions.contains { $0 != line.input.text }
        guard hasFocus, hasSuggestions else { return Frame(height: 1) }

        // The line starts at the suggestion that Tab has reached.
        let reached = form.suggestions.firstIndex(of: line.input.text) ?? 0
        let names = form.suggestions[reached...].prefix(Self.mostSuggestions).map(shortName)
        return Text(names.joined(separator: " · "), .muted)
    }

    /// A path is shown by its last part, so `~/bank/2026/` becomes `2026/`.
    private func shortName(of suggestion: String) -> String {
        guard line.kind == .path, let slash = suggestion.dropLast().lastIndex(of: "/") else {
            return suggestion
        }
        return String(suggestion[slash...].dropFirst())
    }
}
