import CoreUI

/// Draws the rows to tick, between the balances and the advice on their difference.
struct ReconcileView: View {
    /// Room is kept for the longest advice, so that the rows do not jump as it changes.
    private let adviceHeight: Frame.Length = 3

    let state: ReconcileViewState

    var title: String { state.title }

    var body: [any Element] {
        figures
        SplitView(selected: state.rows.selected?.transaction) {
            Table(state.rows, empty: emptyState) {
                Column("", .left) { $0.isTicked ? Text("[✓]", .good) : Text("[ ]", .muted) }
                Column("#", \.transaction.id, .right) { _ in .muted }
                Column("Date", \.transaction.date) { _ in .muted }
                Column("Payee", \.transaction.payee, .fill)
                Column("Amount", \.transaction.amount, .right, style: \.transaction.amountStyle)
            }
        }
        Frame(height: adviceHeight) {
            if state.isBalanced {
                Text("The books agree. Press Enter to lock the ticked rows.", .good)
            }
            for sentence in state.advice {
                Text(sentence, .warning)
            }
        }
    }

    var bindings: [Binding<ReconcileEvent>] {
        Binding(.enter, "finish", .finishTapped, inFooter: state.isBalanced)
        Binding(" ", "tick", .tickTapped)
        Binding("A", "tick all", .tickAllTapped)
        Binding("a", "add", .addTapped)
        Binding("e", "edit", .editTapped)
        Binding("d", "delete", .deleteTapped)
        Binding.marks(state.rows, ReconcileEvent.list)
        Binding.list(state.rows, ReconcileEvent.list)
        Binding<ReconcileEvent>.copy(state.rows, as: \.transaction.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "Every row up to that day is reconciled.",
            advice: "Press a to add one."
        )
    }

    private var figures: Text {
        guard let figures = state.figures else { return Text("") }
        return Text("Statement \(figures.statement)   Ticked \(figures.ticked)   ")
            + Text("Difference \(figures.difference)", state.isBalanced ? .good : .warning)
    }
}
