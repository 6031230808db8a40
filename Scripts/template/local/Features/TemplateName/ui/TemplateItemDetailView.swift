import CoreUI

/// Draws one template item with the whole of its note.
struct TemplateItemDetailView: View {
    typealias Event = TemplateItemDetailEvent

    let state: TemplateItemDetailViewState

    var title: String { "Template item" }

    var body: [any Element] {
        Loaded(state.row) { row in
            Scroll(offset: state.scrollOffset) { row.detailElements }
        }
    }

    var bindings: [Binding<Event>] {
        if let row = state.row.value {
            Binding("e", "edit", Event.editTapped)
            Binding<Event>.copy(row.fullText)
        }
        Binding.move(Event.scrolled)
    }
}
