import CoreUI

/// Draws a report's totals, and a bar for each category's share.
struct ReportView: View {
    let state: ReportViewState

    var title: String { state.range }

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
        for warning in state.warnings {
            Paragraph(warning, .warning)
        }
        for source in state.rateSources {
            Paragraph(source, .muted)
        }
    }

    var bindings: [Binding<ReportEvent>] {
        Binding(.enter, "transactions", .showTransactionsTapped, inFooter: !state.rows.isEmpty)
        Binding(.left, "earlier", .previousTapped)
        Binding(.right, "later", .nextTapped)
        Binding("e", "rename", .renameTapped, inFooter: !state.rows.isEmpty)
        Binding("Y", state.isYear ? "month" : "year", .yearTapped)
        Binding("f", "range", .rangeTapped)
        Binding("C", "convert", .convertTapped)
        Binding.list(state.rows, ReportEvent.list)
        Binding<ReportEvent>.copy(state.rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(state.emptyMessage, advice: "Press ← or → for another.")
    }
}
