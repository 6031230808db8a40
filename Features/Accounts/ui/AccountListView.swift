import CoreUI

struct AccountListView: View {
    let state: AccountListViewState

    var title: String { "Accounts" }

    var body: [any Element] {
        Table(
            state.rows,
            empty: EmptyState(
                "There are no accounts yet.",
                advice: "Press n to open one, or B to connect your bank."
            )
        ) {
            Column("Account", \.name, .fill) { $0.isClosed ? .muted : .plain }
            Column("Type", \.kind) { _ in .muted }
            Column("Balance", \.balance, .right) {
                $0.isClosed ? .muted : $0.isNegative ? .bad : .plain
            }
            Column("", \.currency) { _ in .muted }
        }
        if !state.rows.isEmpty {
            Text("Total  ", .muted, alignment: .right) + Text(state.total + " ", .strong)
        }
    }

    /// Books that cannot be read offer nothing to do.
    var bindings: [Binding<AccountListEvent>] {
        if !state.rows.hasFailed { actions }
    }

    @ListBuilder<Binding<AccountListEvent>>
    private var actions: [Binding<AccountListEvent>] {
        let hasAccounts = !state.rows.isEmpty
        Binding(.enter, "show", .show, inFooter: hasAccounts)
        Binding("a", "add", .add, inFooter: hasAccounts)
        Binding("t", "transfer", .transfer, inFooter: hasAccounts)
        Binding("i", "import", .importStatement, inFooter: hasAccounts)
        Binding("n", "new account", .go(.open))
        Binding("c", "categorise", .go(.queue), inFooter: hasAccounts)
        Binding("m", "month", .go(.report), inFooter: hasAccounts)
        Binding("b", "budgets", .go(.budgets), inFooter: hasAccounts)
        Binding("w", "worth", .go(.netWorth), inFooter: hasAccounts)
        Binding("r", "reconcile", .reconcile, inFooter: hasAccounts)
        Binding("u", "undo", .undo(.tapped), inFooter: hasAccounts)
        Binding("B", "bank", .go(.bank))
        Binding("p", "pair transfers between statements", .go(.transfers), inFooter: false)
        Binding("/", "search all accounts", .go(.search), inFooter: false)
        Binding("e", "rename or edit the account", .edit, inFooter: false)
        Binding(
            "d",
            state.isSelectedClosed ? "reopen" : "close the account",
            .toggleClosed,
            inFooter: state.isSelectedClosed
        )
        Binding("R", "rules", .go(.rules), inFooter: false)
        Binding("x", "export", .go(.export), inFooter: false)
        Binding.move(AccountListEvent.moved)
    }
}
