import CoreUI

/// Draws a schedule, and what has become of each of its dates.
struct DueDatesView: View {
    let state: DueDatesViewState

    var title: String { state.payee }

    var body: [any Element] {
        DetailList(state.details)
        Frame(height: 1)
        Table(state.rows, empty: EmptyState("It has had no date in the last year.")) {
            Column("Due", \.due)
            Column("", \.outcome, style: \.urgency.style)
            Column("Paid on", \.paidOn) { _ in .muted }
            Column("Transaction", \.transaction, .fill)
            Column("Amount", \.amount, .right)
        }
    }

    var bindings: [Binding<DueDatesEvent>] {
        if let selected = state.rows.selected {
            if selected.isClosed {
                Binding("x", "unsettle", .unsettleTapped)
            } else {
                Binding(.enter, "settle by a transaction", .settleTapped)
                Binding("s", "skip", .skipTapped)
            }
        }
        Binding.list(state.rows, DueDatesEvent.list)
        Binding<DueDatesEvent>.copy(state.rows, as: \.copyText)
    }
}
