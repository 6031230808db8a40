import CoreUI

/// Draws the rules that give payees their categories and tidy names.
struct RulesView: View {
    let state: RulesViewState

    var title: String { "Rules" }

    var body: [any Element] {
        Table(state.rows, empty: emptyState) {
            Column("Payee contains", \.text)
            Column("Category", \.category) { _ in .accent }
            Column("Rename to", \.payee, .fill)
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
            advice: "Press a to give a payee its category or a tidy name for good."
        )
    }
}
