import CoreUI

struct TransfersView: View {
    let state: TransfersViewState

    var title: String { "Likely transfers" }

    var body: [any Element] {
        let advice =
            "They show here when two accounts' statements have the same amount going out and coming in. Press Esc to go back."
        Table(state.rows, empty: EmptyState("There are no likely transfers.", advice: advice)) {
            Column("Date", \.date)
            Column("From", \.from, .fill)
            Column("To", \.to, .fill)
            Column("Amount", \.amount, .right)
        }
        if !state.sides.isEmpty { Border("Both sides") { for side in state.sides { side.line } } }
    }

    var bindings: [Binding<TransfersEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "pair", TransfersEvent.pair)
            Binding("a", "pair all", TransfersEvent.askToPairAll)
        }
        Binding.move(TransfersEvent.moved)
    }
}
