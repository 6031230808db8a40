import CoreUI

/// The table of poets, with a search field above it.
struct PoetsView: View {
    let state: PoetsViewState

    var title: String { "Poets" }

    var body: [any Element] {
        SearchField(state.search, hint: "part of a name")
        Table(state.rows, empty: emptyState) {
            Column("Poet", \.name)
            Column("Poems", \.poemCount, .right)
        }
    }

    var bindings: [Binding<PoetsEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "open", PoetsEvent.poetTapped)
        }
        Binding.search(state.search, PoetsEvent.searchChanged)
        Binding("x", "export all", PoetsEvent.exportAllTapped)
        Binding.move(PoetsEvent.moved)
    }

    private var emptyState: EmptyState {
        EmptyState("There is no such poet.", advice: "Press Esc to go back.")
    }
}
