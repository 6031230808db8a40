import CoreUI

struct LibraryView: View {
    let state: LibraryViewState

    var title: String { state.tab.rawValue }

    var body: [any Element] {
        HStack(spacing: 1) {
            for tab in LibraryTab.allCases {
                Text(" \(tab.rawValue) ", tab == state.tab ? .selected : .muted)
            }
            Text(state.count, .muted, alignment: .right)
        }
        if state.filter.isEditing || !state.filter.query.isEmpty {
            SearchField(state.filter, hint: "Filter by title, or a viewing's date, note or tag")
        }
        Frame(height: 1)
        Table(state.items, empty: empty) {
            Column(state.tab == .watchlist ? "Added" : "Seen", \.date, .right) { _ in .muted }
            Column("Title", \.movie.title, .fill)
            Column("Year", \.movie.year, .right) { _ in .muted }
            Column("", \.rating) { _ in .accent }
            Column("", \.remark) { _ in .muted }
        }
    }

    var bindings: [Binding<LibraryEvent>] {
        if !state.items.isEmpty, !state.filter.isEditing {
            Binding(.enter, "open", LibraryEvent.open)
            if state.tab == .watchlist { Binding("p", "pick one", LibraryEvent.pick) }
            if state.tab == .diary { Binding("e", "edit", LibraryEvent.edit) }
            if state.tab != .watched { Binding("d", "delete", LibraryEvent.askToRemove) }
            Binding.movie(LibraryEvent.act)
        }
        Binding(.tab, "next list", .switched(by: 1))
        Binding(.right, "next list", .switched(by: 1), inFooter: false)
        Binding(.left, "previous list", .switched(by: -1), inFooter: false)
        Binding.search(state.filter, LibraryEvent.filter)
        Binding("s", "statistics", .show(.statistics))
        Binding("i", "import", .show(.importDiary))
        Binding("x", "export", .show(.export))
        Binding.move(LibraryEvent.moved)
    }

    private var empty: EmptyState {
        guard state.filter.query.isEmpty else {
            return EmptyState("Nothing matches.", advice: "Press Esc to clear the filter.")
        }
        let (message, key) =
            switch state.tab {
            case .watchlist: ("The watchlist is empty.", "a")
            case .diary: ("The diary is empty.", "l")
            case .watched: ("You have watched nothing yet.", "l")
            case .ratings: ("You have rated nothing yet.", "r")
            }
        return EmptyState(
            message,
            advice: "Press i to import, or Esc to find a film and then \(key)."
        )
    }
}
