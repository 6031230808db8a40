import CoreUI

struct QueueView: View {
    let state: QueueViewState

    var title: String { state.title }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState("Every transaction has a category.", advice: "Press Esc to go back.")
        ) {
            Column("Date", \.date) { _ in .muted }
            Column("Payee", \.payee, .fill)
            Column("Amount", \.amount, .right, style: \.amountStyle)
            Column("Account", \.account) { _ in .muted }
        }
        if !state.rows.isEmpty, !state.shortcuts.isEmpty {
            // No-break spaces keep each digit on the line of its name.
            Border { Paragraph(shortcuts.map { "\($0)\u{A0}\($1)" }.joined(separator: "   ")) }
        }
        Text(state.ruleOffer, .good)
    }

    private var shortcuts: [(Character, String)] { Array(zip("123456789", state.shortcuts)) }

    var bindings: [Binding<QueueEvent>] {
        if !state.rows.isEmpty {
            if let proposal = state.proposal { Binding(" ", proposal, .accept) }
            Binding(.enter, "type a category", .type)
            for (place, (digit, category)) in shortcuts.enumerated() {
                Binding(.character(digit), category, .pick(place), inFooter: false)
            }
        }
        Binding("r", "rule", .makeRule)
        Binding("u", "undo", .undo(.tapped))
        Binding.move(QueueEvent.moved)
    }
}
