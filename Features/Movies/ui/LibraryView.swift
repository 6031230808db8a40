import CoreUI

/// The user's four lists, one at a time.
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
            Binding(.enter, "open", LibraryEvent.openTapped)
            if state.tab == .watchlist {
                Binding("p", "pick one", LibraryEvent.pickTapped)
            }
            if state.tab == .diary {
                Binding("e", "edit", LibraryEvent.editTapped)
            }
            if state.tab != .watched {
                Binding("d", "delete", LibraryEvent.deleteTapped)
            }
            Binding.movie(LibraryEvent.actionTapped)
        }
        Binding(.tab, "next list", .tabSelected(state.tab.next))
        Binding(.right, "next list", .tabSelected(state.tab.next), inFooter: false)
        Binding(.left, "previous list", .tabSelected(state.tab.previous), inFooter: false)
        Binding.search(state.filter, LibraryEvent.filterChanged)
        Binding("s", "statistics", .linkTapped(.statistics))
        Binding("i", "import", .linkTapped(.importDiary))
        Binding("x", "export", .linkTapped(.export))
        Binding.move(LibraryEvent.selectionMoved)
    }

    private var empty: EmptyState {
        guard state.filter.query.isEmpty else {
            return EmptyState("Nothing matches.", advice: "Press Esc to clear the filter.")
        }
        return switch state.tab {
        case .watchlist: emptyList("The watchlist is empty.", keyToAdd: "a")
        case .diary: emptyList("The diary is empty.", keyToAdd: "l")
        case .watched: emptyList("You have watched nothing yet.", keyToAdd: "l")
        case .ratings: emptyList("You have rated nothing yet.", keyToAdd: "r")
        }
    }

    private func emptyList(_ message: String, keyToAdd key: String) -> EmptyState {
        EmptyState(message, advice: "Press i to import, or Esc to find a film and then \(key).")
    }
}
