import CorePresentation
import CoreUI

struct RulesView: View {
    let state: Rows<RuleRow>

    var title: String { "Rules" }

    var body: [any Element] {
        Table(
            state,
            empty: EmptyState("There are no rules yet.", advice: "Press a to give a payee its category for good.")
        ) {
            Column("Payee contains", \.text)
            Column("Category", \.category, .fill) { _ in .accent }
        }
    }

    var bindings: [Binding<RulesEvent>] {
        Binding("a", "add", .add)
        Binding("d", "remove", .remove, inFooter: !state.isEmpty)
        Binding("u", "undo", .undo)
        Binding.move(RulesEvent.moved)
    }
}
