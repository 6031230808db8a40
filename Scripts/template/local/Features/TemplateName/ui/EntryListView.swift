import CoreUI

struct EntryListView: View {
    let state: EntryListViewState

    var title: String { "Template Name" }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState("There are no entries yet.", advice: "Press a to add one.")
        ) {
            Column("Id", \.id, .right)
            Column("Text", \.text, .fill)
            Column("Added", \.added, style: { _ in .muted })
        }
    }

    var bindings: [Binding<EntryListEvent>] {
        Binding("a", "add", .add)
        if !state.rows.isEmpty {
            Binding(.enter, "open", .open)
            Binding("d", "delete", .remove)
        }
        #if REMOTE
            Binding("f", "feed", .showFeed)
        #endif
        Binding.move(EntryListEvent.moved)
    }
}
