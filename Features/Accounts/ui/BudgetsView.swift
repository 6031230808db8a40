import CoreUI

struct BudgetsView: View {
    let state: BudgetsViewState

    var title: String { "Budgets for \(state.month)" }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState("There are no budgets yet.", advice: "Press a to set one.")
        ) {
            Column("Category", \.category)
            Column("", .fill) { ProgressBar($0.fraction, $0.style) }
            Column("Spent", \.spent, .right)
            Column("Budget", \.limit, .right) { _ in .muted }
            Column("Left", \.left, .right, style: \.style)
        }
    }

    var bindings: [Binding<BudgetsEvent>] {
        Binding("a", "add", .add)
        Binding(.enter, "change", .edit, inFooter: !state.rows.isEmpty)
        Binding("d", "remove", .remove, inFooter: !state.rows.isEmpty)
        Binding(.left, "earlier", .earlier)
        Binding(.right, "later", .later)
        Binding("u", "undo", .undo(.tapped))
        Binding.move(BudgetsEvent.moved)
    }
}

extension BudgetRow {
    fileprivate var style: Style { fraction > 1 ? .bad : fraction > 0.9 ? .warning : .good }
}
