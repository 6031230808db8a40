import CoreUI

/// Draws each entry beside the bank's row that an import took it for.
struct MatchesView: View {
    let state: MatchesViewState

    var title: String { "Matches" }

    var body: [any Element] {
        SplitView(selected: state.rows.selected?.entry) {
            Table(state.rows, empty: emptyState) {
                Column("Entered", \.entry.date) { _ in .muted }
                Column("", \.entry.payee, .fill)
                Column("At the bank", \.bankDate) { _ in .muted }
                Column("", \.bankText, .fill)
                Column("Amount", \.entry.amount, .right, style: \.entry.amountStyle)
            }
        }
    }

    var bindings: [Binding<MatchesEvent>] {
        if !state.rows.isEmpty {
            Binding("x", "unmatch", MatchesEvent.unmatchTapped)
        }
        Binding.marks(state.rows, MatchesEvent.list)
        Binding.list(state.rows, MatchesEvent.list)
        Binding<MatchesEvent>.copy(state.rows, as: \.entry.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "No import has matched one of your entries.",
            advice: "It does so when a row has an entry's amount, and nearly its date."
        )
    }
}
