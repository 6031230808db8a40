import CoreUI

/// Draws exchange rates: the newest of each pair, or all those of one.
struct RatesView: View {
    let state: RatesViewState

    var title: String { state.title }

    var body: [any Element] {
        Table(state.rows, empty: emptyState) {
            Column("", \.unit)
            Column("Buys", \.value, .right) { _ in .strong }
            Column("", \.currency)
            Column("Date", \.markedDate) { row in row.isStale ? .warning : .plain }
            Column("Source", \.source, .fill) { _ in .muted }
        }
        if let credit = state.credit {
            Text(credit, .muted)
        }
    }

    var bindings: [Binding<RatesEvent>] {
        Binding("a", "add", .addTapped)
        Binding("s", "sync from the ECB", .syncTapped)
        if !state.rows.isEmpty {
            Binding(.enter, state.isHistory ? "change" : "history", .openTapped)
            Binding("e", "change", .editTapped, inFooter: !state.isHistory)
            Binding("d", state.isHistory ? "remove" : "remove the pair", .removeTapped)
        }
        Binding.marks(state.rows, RatesEvent.list)
        Binding.list(state.rows, RatesEvent.list)
        Binding<RatesEvent>.copy(state.rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There are no exchange rates yet.",
            advice: "Press a to set one, or s to fetch the European Central Bank's."
        )
    }
}

extension RatesViewState.Row {
    fileprivate var markedDate: String { isStale ? "\(date) stale" : date }
}
