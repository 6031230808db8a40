import CoreUI

struct MonthReportView: View {
    let state: MonthReportViewState

    var title: String { state.month }

    var body: [any Element] {
        for headline in state.headlines { Text(headline, .strong) }
        Frame(height: 1)
        Table(
            state.rows,
            empty: EmptyState(
                "There is no income or spending in this month.",
                advice: "Press ← or → for another."
            )
        ) {
            Column("", \.category)
            Column("", \.amount, .right) { $0.isIncome ? .good : .plain }
            Column("", .fill) { ProgressBar($0.share, $0.isIncome ? .good : .accent) }
        }
    }

    var bindings: [Binding<MonthReportEvent>] {
        Binding(.enter, "transactions", .show, inFooter: !state.rows.isEmpty)
        Binding(.left, "earlier", .earlier)
        Binding(.right, "later", .later)
        Binding("e", "rename", .rename, inFooter: !state.rows.isEmpty)
        Binding.move(MonthReportEvent.moved)
    }
}
