import CoreUI

/// Draws each budget with a bar for what the month has spent of it.
struct BudgetsView: View {
    let state: BudgetsViewState

    var title: String { "Budgets for \(state.month)" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.category) {
            table
            if let particulars = state.rows.selected?.particulars, !particulars.isEmpty {
                Paragraph(particulars, .muted)
            }
            for total in state.totals {
                Text(total + " ", .strong, alignment: .right)
            }
        } detail: {
            Loaded(transactions: state.transactions)
        }
    }

    var bindings: [Binding<BudgetsEvent>] {
        Binding("a", "add", .addTapped)
        Binding(.enter, "change", .editTapped, inFooter: !state.rows.isEmpty)
        Binding("A", "add for some months, or with rollover", .addInFullTapped, inFooter: false)
        Binding("e", "months, rollover", .editInFullTapped, inFooter: !state.rows.isEmpty)
        Binding("m", "move", .moveTapped, inFooter: !state.rows.isEmpty)
        Binding("d", "remove", .removeTapped, inFooter: !state.rows.isEmpty)
        Binding("t", "transactions", .showTransactionsTapped, inFooter: !state.rows.isEmpty)
        Binding(.left, "earlier", .previousMonthTapped)
        Binding(.right, "later", .nextMonthTapped)
        Binding.marks(state.rows, BudgetsEvent.list)
        Binding.list(state.rows, BudgetsEvent.list)
        Binding<BudgetsEvent>.copy(state.rows, as: \.copyText)
    }

    private var table: Table<BudgetRow> {
        Table(state.rows, empty: emptyState) {
            Column("Category", \.category)
            Column("", .fill) { row in
                ProgressBar(row.fractionSpent, row.style)
            }
            Column("Spent", \.spent, .right)
            Column("Budget", \.budgeted, .right) { _ in .muted }
            if state.hasRollovers {
                Column("Carried", \.carried, .right) { _ in .muted }
            }
            Column("Left", \.markedLeft, .right, style: \.style)
        }
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no budgets for this month.",
            advice: "Press a to set one, or A for one that starts later or rolls over."
        )
    }
}

extension BudgetRow {
    /// Past this fraction, one more purchase is likely to overspend the budget.
    private static let nearlySpent = 0.9

    /// The word shows overspending where colour cannot be seen.
    fileprivate var markedLeft: String { isOverspent ? "OVER \(left)" : left }

    fileprivate var style: Style {
        guard !isOverspent else { return .bad }
        return fractionSpent > Self.nearlySpent ? .warning : .good
    }
}
