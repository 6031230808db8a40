import CoreUI

struct QueueView: View {
    let state: QueueViewState

    var title: String { state.title }

    var body: [any Element] {
        Table(state.rows, empty: EmptyState("Every transaction has a category.", advice: "Press Esc to go back.")) {
            Column("Date", \.date, .right) { _ in .muted }
            Column("Payee", \.payee, .fill)
            Column("Amount", \.amount, .right, style: \.amountStyle)
            Column("Account", \.account) { _ in .muted }
        }
        Text(state.ruleOffer, .good)
    }

    var bindings: [Binding<QueueEvent>] {
        if !state.rows.isEmpty {
            if let proposal = state.proposal { Binding(" ", proposal, .accept) }
            Binding(.enter, "type one", .type)
            for (digit, (place, category)) in zip("123456789", state.shortcuts.enumerated()) {
                Binding(.character(digit), category, .pick(place))
            }
        }
        Binding("r", "rule", .makeRule)
        Binding("u", "undo", .undo)
        Binding.move(QueueEvent.moved)
    }
}
