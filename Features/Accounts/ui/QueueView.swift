import CoreUI

/// Draws the transactions that have no category, above the digits that give them one.
struct QueueView: View {
    /// A category with the digit that gives it.
    private struct Shortcut {
        let index: Int
        let digit: Character
        let category: String

        /// The no-break space keeps the digit on the same line as its category.
        var legend: String { "\(digit)\u{A0}\(category)" }
    }

    let state: QueueViewState

    var title: String { state.title }

    var body: [any Element] {
        SplitView(selected: state.rows.selected?.transaction) {
            Table(state.rows, empty: emptyState) {
                Column("Date", \.transaction.date) { _ in .muted }
                Column("Payee", \.transaction.payee, .fill)
                Column("Amount", \.transaction.amount, .right, style: \.transaction.amountStyle)
                Column("Account", \.transaction.account) { _ in .muted }
                Column("Suggestion", \.suggestion) { $0.isConfident ? .good : .warning }
            }
        }
        if !state.rows.isEmpty, !shortcuts.isEmpty {
            Border { Paragraph(shortcuts.map(\.legend).joined(separator: "   ")) }
        }
        Text(ruleHint, .good)
    }

    var bindings: [Binding<QueueEvent>] {
        if !state.rows.isEmpty {
            categoryBindings
        }
        Binding("r", "rule", .makeRuleTapped)
        Binding.marks(state.rows, QueueEvent.list)
        Binding.list(state.rows, QueueEvent.list)
        Binding<QueueEvent>.copy(state.rows, as: \.transaction.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState(
            "Every transaction has a category.",
            advice: "Press Esc to go back."
        )
    }

    @ListBuilder<Binding<QueueEvent>>
    private var categoryBindings: [Binding<QueueEvent>] {
        if let proposal = state.proposal {
            Binding(" ", proposal, .proposalAccepted)
        }
        Binding(.enter, "type a category", .typeCategoryTapped)
        Binding("A", "accept confident", .acceptConfidentTapped)
        for shortcut in shortcuts {
            let event = QueueEvent.shortcutTapped(index: shortcut.index)
            Binding(.character(shortcut.digit), shortcut.category, event, inFooter: false)
        }
    }

    private var shortcuts: [Shortcut] {
        zip(state.shortcuts.indices, "123456789").map { index, digit in
            Shortcut(index: index, digit: digit, category: state.shortcuts[index])
        }
    }

    private var ruleHint: String {
        guard let rule = state.offeredRule else { return "" }
        return "Press r to always give “\(rule.text)” \(rule.category)."
    }
}
