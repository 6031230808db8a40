import CoreUI

/// Draws the template screen screen.
struct TemplateScreenView: View {
    typealias Event = TemplateScreenEvent

    let state: TemplateScreenViewState

    var title: String { "Template screen" }

    var body: [any Element] {
        Table(state.rows, empty: EmptyState("There is nothing here yet.")) {
            Column("Text", \.text, .fill)
        }
    }

    var bindings: [Binding<Event>] {
        Binding.list(state.rows, Event.list)
        Binding<Event>.copy(state.rows, as: \.text)
    }
}
