import CoreUI

struct PoemsView: View {
    let state: PoemsViewState

    var title: String { state.title }

    var body: [any Element] {
        let line = state.selected?.line(lead: 45) ?? []
        HStack {
            SearchField(state.search, hint: "words, or a \"phrase\"")
            Text(state.count, .muted)
        }
        Table(state.rows, empty: EmptyState(state.empty.message, advice: state.empty.advice)) {
            Column("Title", line.isEmpty ? .fill : .left) {
                Text($0.star.isEmpty ? "" : $0.star + " ", .warning) + Text($0.title)
            }
            if state.showsPoets { Column<PoemRow>("Poet", \.author) { _ in .muted } }
            if line.isEmpty {
                Column<PoemRow>("Lines", \.length, .right) { _ in .muted }
            } else {
                Column<PoemRow>("Line", .fill) { marked($0.line(lead: 10)) }
            }
        }
        if let poem = state.selected, !line.isEmpty {
            Border("\(poem.title), by \(poem.author)") { marked(line) }
        }
    }

    var bindings: [Binding<PoemsEvent>] {
        if !state.rows.isEmpty, !state.search.isEditing || state.hasMoved {
            Binding(.enter, "read", PoemsEvent.open)
        }
        Binding.search(state.search, PoemsEvent.search)
        if !state.rows.isEmpty {
            Binding("f", "favourite", PoemsEvent.toggleFavorite)
            Binding("x", "export these", PoemsEvent.export)
            Binding("d", "remove", PoemsEvent.remove)
            Binding.move(PoemsEvent.moved)
        }
    }

    private func marked(_ line: [PoemRow.Piece]) -> Text {
        line.reduce(Text("")) { $0 + Text($1.text, $1.isMatch ? .match : .plain) }
    }
}
