import CoreUI

struct PoetsView: View {
    let state: PoetsViewState

    var title: String { "Poets" }

    var body: [any Element] {
        SearchField(state.search, hint: "part of a name")
        Table(
            state.rows,
            empty: EmptyState("There is no such poet.", advice: "Press Esc to go back.")
        ) {
            Column("Poet", \.name)
            Column("Poems", \.poems, .right)
        }
    }

    var bindings: [Binding<PoetsEvent>] {
        if !state.rows.isEmpty { Binding(.enter, "open", PoetsEvent.open) }
        Binding.search(state.search, PoetsEvent.search)
        Binding("x", "export all", .exportAll)
        Binding.move(PoetsEvent.moved)
    }
}
