import CorePresentation
import CoreUI

/// Draws the schedules that the books suggest.
struct ProposalsView: View {
    let rows: Rows<ProposalRow>

    var title: String { "What recurs" }

    var body: [any Element] {
        SplitView(detailTitle: rows.selected?.payee) {
            Table(rows, empty: emptyState) {
                Column("Account", \.account) { _ in .muted }
                Column("Payee", \.payee, .fill)
                Column("Every", \.every) { _ in .muted }
                Column("Next", \.next) { _ in .muted }
                Column("Amount", \.amount, .right) { $0.isIncome ? .good : .plain }
            }
        } detail: {
            Loaded(transactions: .loaded(rows.selected?.evidence ?? []))
        }
    }

    var bindings: [Binding<ProposalsEvent>] {
        if !rows.isEmpty {
            Binding(.enter, "accept", .acceptTapped)
            Binding("A", "accept all", .acceptAllTapped)
        }
        Binding.marks(rows, ProposalsEvent.list)
        Binding.list(rows, ProposalsEvent.list)
        Binding<ProposalsEvent>.copy(rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "Nothing recurs that has no schedule.",
            advice: "A monthly bill is found once the books have it three times."
        )
    }
}
