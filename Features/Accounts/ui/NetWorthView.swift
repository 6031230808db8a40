import CoreUI

/// Draws a bar for the net worth at the end of each month.
struct NetWorthView: View {
    let state: NetWorthViewState

    var title: String { state.title }

    var body: [any Element] {
        Table(state.rows, empty: emptyState) {
            Column("Month", \.month) { _ in .muted }
            Column("At its end", \.amount, .right)
            Column("", .fill) { row in
                ProgressBar(row.share, row.isDebt ? .bad : .accent)
            }
            Column("Change", \.change, .right) { _ in .muted }
        }
        for warning in state.warnings {
            Paragraph(warning, .warning)
        }
        for source in state.sources {
            Paragraph(source, .muted)
        }
    }

    var bindings: [Binding<NetWorthEvent>] {
        if state.isConverted {
            Binding(.tab, "each currency apart", .nextCurrencyTapped)
        } else if state.hasOtherCurrencies {
            Binding(.tab, "next currency", .nextCurrencyTapped)
        }
        Binding("C", "in one currency", .convertTapped)
        Binding("X", "rates", .ratesTapped)
        Binding.list(state.rows, NetWorthEvent.list)
        Binding<NetWorthEvent>.copy(state.rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no accounts yet.",
            advice: "Press Esc, then n to open one."
        )
    }
}
