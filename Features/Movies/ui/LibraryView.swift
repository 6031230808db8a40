import CoreUI

/// The watchlist, the diary, the watched films and the ratings, one at a time.
struct LibraryView: View {
    let state: LibraryViewState

    var title: String { state.tab.rawValue }

    var body: [any Element] {
        let tabs = LibraryTab.allCases
        HStack {
            Tabs(tabs.map(\.rawValue), selected: tabs.firstIndex(of: state.tab) ?? 0)
            Text(state.status, .muted, alignment: .right)
        }
        Frame(height: 1)
        SplitView(detailTitle: state.selected?.title) {
            Table(state.items, empty: empty) {
                Column(state.tab == .watchlist ? "Added" : "Seen", \.date, .right) { _ in .muted }
                Column("Title", \.movie.title, .fill)
                Column("Year", \.movie.year, .right) { _ in .muted }
                Column("", \.rating) { _ in .accent }
                Column("", \.remark) { _ in .muted }
            }
        } detail: {
            state.selected?.pane ?? []
        }
    }

    var bindings: [Binding<LibraryEvent>] {
        if !state.items.isEmpty {
            rowBindings
        }
        if state.tab == .diary {
            Binding("f", "year, tag, rating", LibraryEvent.diaryFilterTapped)
        }
        Binding.tabs(
            LibraryTab.allCases,
            selected: state.tab,
            noun: "tab",
            LibraryEvent.tabSelected
        )
        Binding("b", "browse", LibraryEvent.browseTapped, inFooter: state.tab == .watchlist)
        Binding("v", "lists", LibraryEvent.linkTapped(.lists))
        Binding("s", "statistics", LibraryEvent.linkTapped(.statistics))
        Binding("i", "import", LibraryEvent.linkTapped(.importDiary), inFooter: state.items.isEmpty)
        Binding("x", "export", LibraryEvent.linkTapped(.export), inFooter: false)
        Binding.marks(state.items, LibraryEvent.list)
        Binding.list(state.items, LibraryEvent.list)
    }

    @ListBuilder<Binding<LibraryEvent>>
    private var rowBindings: [Binding<LibraryEvent>] {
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
        Binding<LibraryEvent>.copy(state.items, as: \.movie.name)
        Binding<LibraryEvent>.openLink(state.selected?.link)
    }

    private var empty: EmptyState {
        switch state.tab {
        case .diary where state.isDiaryFiltered:
            EmptyState("No viewing passes the filter.", advice: "Press f to change it.")
        case .watchlist:
            emptyList("The watchlist is empty.", keyToAdd: "a")
        case .diary:
            emptyList("The diary is empty.", keyToAdd: "l")
        case .watched:
            emptyList("You have watched nothing yet.", keyToAdd: "l")
        case .ratings:
            emptyList("You have rated nothing yet.", keyToAdd: "r")
        }
    }

    private func emptyList(_ message: String, keyToAdd key: String) -> EmptyState {
        EmptyState(message, advice: "Press i to import, or Esc to find a film and then \(key).")
    }
}
