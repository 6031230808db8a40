import CoreUI

/// Draws a month's totals, and a bar for each category's share.
struct MonthReportView: View {
    let state: MonthReportViewState

    var title: String { state.month }

    var body: [any Element] {
        for headline in state.headlines {
            Text(headline, .strong)
        }
        Frame(height: 1)
        SplitView(detailTitle: state.rows.selected?.category) {
            Table(state.rows, empty: emptyState) {
                Column("", \.category)
                Column("", \.amount, .right) { $0.isIncome ? .good : .plain }
                Column("", .fill) { row in
                    ProgressBar(row.share, row.isIncome ? .good : .accent)
                }
            }
        } detail: {
            Loaded(transactions: state.transactions)
        }
    }

    var bindings: [Binding<MonthReportEvent>] {
        Binding(.enter, "transactions", .showTransactionsTapped, inFooter: !state.rows.isEmpty)
        Binding(.left, "earlier", .previousMonthTapped)
        Binding(.right, "later", .nextMonthTapped)
        Binding("e", "rename", .renameTapped, inFooter: !state.rows.isEmpty)
        Binding.list(state.rows, MonthReportEvent.list)
        Binding<MonthReportEvent>.copy(state.rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There is no income or spending in this month.",
            advice: "Press ← or → for another."
        )
    }
}
