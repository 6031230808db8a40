import CoreUI

/// A poem's numbered lines, with a bar beside those of the passage.
struct LinePickerView: View {
    let state: LinePickerViewState

    var title: String { "Keep lines" }

    var body: [any Element] {
        Text("Press Space on the first line and on the last, then Enter.", .muted)
        Table(state.rows, empty: EmptyState("The poem has no lines.")) {
            Column<LineRow>("", .right) { line in
                Text(line.startsStanza ? "¶ " : "", .muted) + Text(line.number, .muted)
            }
            Column<LineRow>("", .fill) { line in
                Text(line.isInPassage ? "| " : "  ", .accent) + Text(line.text)
            }
        }
    }

    var bindings: [Binding<LinePickerEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "keep \(state.passage)", LinePickerEvent.keepTapped)
            Binding(" ", "mark this line", LinePickerEvent.list(.markToggled))
        }
        Binding<LinePickerEvent>.copy(state.rows, as: \.text)
        Binding.marks(state.rows, LinePickerEvent.list)
        Binding.list(state.rows, LinePickerEvent.list)
    }
}
