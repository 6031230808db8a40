import CoreUI

/// Draws each budget with a bar for what the month has spent of it.
struct BudgetsView: View {
    let state: BudgetsViewState

    var title: String { "Budgets for \(state.month)" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.category) {
            Table(state.rows, empty: emptyState) {
                Column("Category", \.category)
                Column("", .fill) { row in
                    ProgressBar(row.fractionSpent, row.style)
                }
                Column("Spent", \.spent, .right)
                Column("Budget", \.limit, .right) { _ in .muted }
                Column("Left", \.left, .right, style: \.style)
            }
        } detail: {
            Loaded(transactions: state.transactions)
        }
    }

    var bindings: [Binding<BudgetsEvent>] {
        Binding("a", "add", .addTapped)
        Binding(.enter, "change", .editTapped, inFooter: !state.rows.isEmpty)
        Binding("d", "remove", .removeTapped, inFooter: !state.rows.isEmpty)
        Binding("t", "transactions", .showTransactionsTapped, inFooter: !state.rows.isEmpty)
        Binding(.left, "earlier", .previousMonthTapped)
        Binding(.right, "later", .nextMonthTapped)
        Binding.marks(state.rows, BudgetsEvent.list)
        Binding.list(state.rows, BudgetsEvent.list)
        Binding<BudgetsEvent>.copy(state.rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no budgets yet.",
            advice: "Press a to set one."
        )
    }
}

extension BudgetRow {
    /// Past this fraction, one more purchase is likely to overspend the budget.
    private static let nearlySpent = 0.9

    fileprivate var style: Style {
        guard fractionSpent <= 1 else { return .bad }
        return fractionSpent > Self.nearlySpent ? .warning : .good
    }
}
