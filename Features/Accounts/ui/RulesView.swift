import CoreUI

struct RulesView: View {
    let state: RulesViewState

    var title: String { "Rules" }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState(
                "There are no rules yet.",
                advice: "Press a to give a payee its category for good."
            )
        ) {
            Column("Payee contains", \.text)
            Column("Category", \.category, .fill) { _ in .accent }
        }
    }

    var bindings: [Binding<RulesEvent>] {
        Binding("a", "add", .add)
        Binding("d", "remove", .remove, inFooter: !state.rows.isEmpty)
        Binding("u", "undo", .undo(.tapped))
        Binding.move(RulesEvent.moved)
    }
}
