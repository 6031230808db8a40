import CoreUI

/// Draws each incoming row beside the earlier one that it looks like, with the user's answer.
struct LookalikesView: View {
    let state: LookalikesViewState

    var title: String { "Row by row" }

    var body: [any Element] {
        Paragraph("A row that is the same is left out, and one that is new is added.\n")
        Table(state.rows, empty: EmptyState("There are no lookalikes.")) {
            Column("Is", .left) { $0.isNew ? Text("new", .good) : Text("same", .muted) }
            Column("Incoming", \.incoming.date) { _ in .muted }
            Column("", \.incoming.payee, .fill)
            Column("In the books", \.earlierDate) { _ in .muted }
            Column("", \.earlierPayee, .fill)
            Column("Amount", \.incoming.amount, .right)
        }
        Text("\(state.newCount) will be added.", .muted)
    }

    var bindings: [Binding<LookalikesEvent>] {
        Binding(" ", "same or new", LookalikesEvent.toggleTapped)
        Binding(.enter, "done", LookalikesEvent.doneTapped)
        Binding.marks(state.rows, LookalikesEvent.list)
        Binding.list(state.rows, LookalikesEvent.list)
    }
}
