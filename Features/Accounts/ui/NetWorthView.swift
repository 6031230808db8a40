import CoreUI

/// Draws a bar for the net worth at the end of each month.
struct NetWorthView: View {
    /// Most notes take two lines, so more than these would crowd the months out of a low window.
    private static let mostNotes = 4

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
        for warning in state.warnings.prefix(Self.mostNotes) {
            Paragraph(warning, .warning)
        }
        // The last source is the ECB's credit, if that is due.
        for source in state.sources.suffix(hasMoreNotes ? 1 : Self.mostNotes) {
            Paragraph(source, .muted)
        }
        if hasMoreNotes {
            Text("Press n for all \(noteCount) notes on the rates.", .muted)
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
        if noteCount > 0 {
            Binding("n", "notes on the rates", .notesTapped, inFooter: false)
        }
        Binding.list(state.rows, NetWorthEvent.list)
        Binding<NetWorthEvent>.copy(state.rows, as: \.copyText)
    }

    private var noteCount: Int { state.warnings.count + state.sources.count }
    private var hasMoreNotes: Bool { noteCount > Self.mostNotes }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no accounts yet.",
            advice: "Press Esc, then n to open one."
        )
    }
}
