import CoreUI

struct ReconcileView: View {
    let state: ReconcileViewState

    var title: String { state.title }

    var body: [any Element] {
        Text(state.figures) + Text(state.difference, state.isBalanced ? .good : .warning)
        Table(
            state.rows,
            empty: EmptyState(
                "Every row up to that day is reconciled.",
                advice: "Press a to add one."
            )
        ) {
            Column("", .left) { $0.isTicked ? Text("[✓]", .good) : Text("[ ]", .muted) }
            Column("#", \.text.id, .right) { _ in .muted }
            Column("Date", \.text.date) { _ in .muted }
            Column("Payee", \.text.payee, .fill)
            Column("Amount", \.text.amount, .right, style: \.text.amountStyle)
        }
        Frame(height: 3) {
            for line in state.advice { Text(line, state.isBalanced ? .good : .warning) }
        }
    }

    var bindings: [Binding<ReconcileEvent>] {
        Binding(.enter, "finish", .finish, inFooter: state.isBalanced)
        Binding(" ", "tick", .tick)
        Binding("A", "tick all", .tickAll)
        Binding("a", "add", .add)
        Binding("e", "edit", .edit)
        Binding("d", "delete", .delete)
        Binding("u", "undo", .undo(.tapped))
        Binding.move(ReconcileEvent.moved)
    }
}
