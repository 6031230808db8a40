import CoreUI

/// All the named lists, with the selected one's films beside them.
struct ListsView: View {
    let state: ListsViewState

    var title: String { "Lists" }

    var body: [any Element] {
        let empty = EmptyState("You have no lists yet.", advice: "Press n to start one.")
        SplitView(detailTitle: state.lists.selected?.name) {
            Table(state.lists, empty: empty) {
                Column("Name", \.name)
                Column("", \.count, .right) { _ in .muted }
                Column("", \.description, .fill) { _ in .muted }
            }
        } detail: {
            if let list = state.lists.selected {
                Paragraph([list.description, list.films].joinedAsParagraphs)
            }
        }
    }

    var bindings: [Binding<ListsEvent>] {
        if !state.lists.isEmpty {
            Binding(.enter, "open", ListsEvent.openTapped)
        }
        Binding("n", "new list", ListsEvent.createTapped)
        if !state.lists.isEmpty {
            Binding("e", "rename", ListsEvent.renameTapped)
            Binding("d", "delete", ListsEvent.deleteTapped)
            Binding("x", "export", ListsEvent.exportTapped)
        }
        Binding<ListsEvent>.copy(state.lists) { list in "\(list.name)\n\(list.films)" }
        Binding.marks(state.lists, ListsEvent.list)
        Binding.list(state.lists, ListsEvent.list)
    }
}
