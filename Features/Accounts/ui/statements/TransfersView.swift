import CoreUI

/// The likely transfers, with both sides of the selected one.
struct TransfersView: View {
    private static let advice = """
        They show here when two accounts' statements have the same amount going out and coming \
        in. Press Esc to go back.
        """

    let state: TransfersViewState

    var title: String { "Likely transfers" }

    var body: [any Element] {
        let empty = EmptyState("There are no likely transfers.", advice: Self.advice)
        Table(state.rows, empty: empty) {
            Column("Date", \.date)
            Column("From", \.from, .fill)
            Column("To", \.to, .fill)
            Column("Amount", \.amount, .right)
        }
        if !state.sides.isEmpty {
            Border("Both sides") {
                for side in state.sides {
                    side.line
                }
            }
        }
    }

    var bindings: [Binding<TransfersEvent>] {
        if !state.rows.isEmpty {
            Binding(.enter, "pair", TransfersEvent.pairTapped)
            Binding("a", "pair all", TransfersEvent.pairAllTapped)
        }
        Binding.marks(state.rows, TransfersEvent.list)
        Binding.list(state.rows, TransfersEvent.list)
        Binding<TransfersEvent>.copy(state.rows, as: \.copyText)
    }
}
