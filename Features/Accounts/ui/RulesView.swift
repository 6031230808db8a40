import CoreUI

/// Draws the rules that give payees their categories.
struct RulesView: View {
    let state: RulesViewState

    var title: String { "Rules" }

    var body: [any Element] {
        Table(state.rows, empty: emptyState) {
            Column("Payee contains", \.text)
            Column("Category", \.category, .fill) { _ in .accent }
        }
    }

    var bindings: [Binding<RulesEvent>] {
        Binding("a", "add", .addTapped)
        Binding("d", "remove", .removeTapped, inFooter: !state.rows.isEmpty)
        Binding.marks(state.rows, RulesEvent.list)
        Binding.list(state.rows, RulesEvent.list)
        Binding<RulesEvent>.copy(state.rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no rules yet.",
            advice: "Press a to give a payee its category for good."
        )
    }
}
