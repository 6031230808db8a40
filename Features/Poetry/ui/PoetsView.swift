import CoreUI

/// The table of poets, with a search field above it.
struct PoetsView: View {
    let state: PoetsViewState

    var title: String { "Poets" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.name) {
            SearchField(state.search, hint: "part of a name")
            Table(state.rows, empty: emptyState) {
                Column("Poet", \.name, .fill)
                Column("Poems", \.poemCount, .right)
            }
        } detail: {
            Loaded(state.details) { poems in poems.pane }
        }
    }

    var bindings: [Binding<PoetsEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "open", PoetsEvent.poetTapped)
        }
        if !state.search.isEditing {
            Binding.marks(state.rows, PoetsEvent.list)
        }
        Binding.search(state.search, PoetsEvent.searchChanged)
        Binding("x", "export all", PoetsEvent.exportAllTapped)
        Binding<PoetsEvent>.copy(state.rows, as: \.name)
        Binding.list(state.rows, PoetsEvent.list)
    }

    private var emptyState: EmptyState {
        EmptyState("There is no such poet.", advice: "Press Esc to go back.")
    }
}
