import CoreUI

struct RegisterView: View {
    let state: RegisterViewState

    var title: String { state.title }

    var body: [any Element] {
        HStack {
            SearchField(state.search, hint: "payee, note, category or amount")
            if !state.filter.isEmpty { Text(state.filter, .warning) }
            Text(state.balance, .strong)
        }
        Table(state.rows, empty: empty) {
            Column("Date", \.date, .right) { _ in .muted }
            Column("Payee", \.payee, .fill)
            Column("Category", \.category) { _ in .accent }
            Column("Amount", \.amount, .right, style: \.amountStyle)
            if !state.isOneAccount { Column("", \.currency) { _ in .muted } }
            Column("", \.mark) { _ in .good }
            if !state.isOneAccount {
                Column("Account", \.account) { _ in .muted }
            } else if state.hasRunningBalance {
                Column("Balance", \.balance, .right) { _ in .muted }
            }
        }
        Text(state.detail, .muted)
    }

    private var empty: EmptyState {
        state.isNarrowed
            ? EmptyState("No transaction fits.", advice: "Change the search with /, or the filter with f.")
            : EmptyState("There are no transactions yet.", advice: state.isOneAccount ? "Press a to add one." : "")
    }

    var bindings: [Binding<RegisterEvent>] {
        let hasRows = !state.rows.isEmpty
        if !state.search.isEditing {
            Binding("a", "add", .add)
            Binding(.enter, "edit", .edit, inFooter: hasRows)
            Binding(" ", "cleared", .toggleCleared, inFooter: hasRows)
            Binding("s", "split", .split, inFooter: hasRows)
            Binding("d", "delete", .delete, inFooter: hasRows)
            Binding("t", "transfer", .transfer)
            Binding("r", "reconcile", .reconcile, inFooter: hasRows)
            Binding("u", "undo", .undo)
            Binding("f", "filter", .filter, inFooter: hasRows || state.isNarrowed)
            if !state.filter.isEmpty { Binding("F", "no filter", .clearFilter) }
        }
        Binding.search(state.search, RegisterEvent.searched)
        Binding.move(RegisterEvent.moved)
    }
}

extension TransactionRow {
    var amountStyle: Style { isIncome ? .good : .plain }
}
