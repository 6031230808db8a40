import CoreUI

/// Draws the template items. In a wide window, the selected one's details stand beside them.
struct TemplateItemListView: View {
    typealias Event = TemplateItemListEvent

    let state: TemplateItemListViewState

    var title: String { "Template Name" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.text) {
            Table(state.rows, empty: emptyState) {
                Column("Id", \.id, .right)
                Column("Text", \.text, .fill)
                Column("Added", \.added, style: { _ in .muted })
            }
        } detail: {
            if let row = state.rows.selected {
                row.detailElements
            }
        }
    }

    var bindings: [Binding<Event>] {
        Binding("a", "add", Event.addTapped)
        if !state.rows.isEmpty {
            Binding(.enter, "open", Event.openTapped)
            Binding("e", "edit", Event.editTapped)
            Binding("d", "delete", Event.deleteTapped)
        }
        // #if REMOTE
        Binding("f", "feed", Event.feedTapped)
        // #endif
        Binding.marks(state.rows, Event.list)
        Binding.list(state.rows, Event.list)
        Binding<Event>.copy(state.rows, as: \.text)
    }

    private var emptyState: EmptyState {
        EmptyState("There are no template items yet.", advice: "Press a to add one.")
    }
}
