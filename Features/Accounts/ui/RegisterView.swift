import CoreUI

struct RegisterView: View {
    let state: RegisterViewState

    var title: String { state.title }

    var body: [any Element] {
        HStack {
            SearchField(state.search, hint: "payee, note, category or amount")
            if !state.filter.isEmpty { Text(state.filter, .warning) }
            if !state.age.isEmpty { Text(state.age, .muted) }
            Text(state.balance, .strong)
        }
        Table(state.rows, empty: empty) {
            Column("Date", .left) { cell(.date, of: $0, width: 11) ?? Text($0.date, .muted) }
            Column("Payee", .fill) { cell(.payee, of: $0, width: .fill) ?? Text($0.payee) }
            Column("Category", .left) {
                cell(.category, of: $0, width: 16) ?? Text($0.category, .accent)
            }
            Column("Amount", .right) {
                cell(.amount, of: $0, width: 10) ?? Text($0.amount, $0.amountStyle)
            }
            if !state.isOneAccount { Column("", \.currency) { _ in .muted } }
            Column("", \.mark) { _ in .good }
            if !state.isOneAccount {
                Column("Account", \.account) { _ in .muted }
            } else if state.hasRunningBalance {
                Column("Balance", \.balance, .right) { _ in .muted }
            }
        }
        if let editor = state.editor {
            Text(
                "Editing the \(editor.focus.rawValue). "
                    + (editor.completion.map { "Tab makes it \($0)." } ?? ""),
                .warning
            )
        } else {
            Text(state.detail, .muted)
        }
    }

    /// A field in place of the text, in the row that is being edited.
    private func cell(_ cell: RowEditor.Cell, of row: TransactionRow, width: Frame.Length) -> (
        any Element
    )? {
        guard let editor = state.editor, editor.rowID == row.id, let input = editor.inputs[cell]
        else { return nil }
        return Frame(width: width) {
            TextField(
                input,
                hint: cell == .category ? row.category : "",
                hasFocus: editor.focus == cell
            )
        }
    }

    private var empty: EmptyState {
        state.isNarrowed
            ? EmptyState(
                "No transaction fits.",
                advice: "Change the search with /, or the filter with f."
            )
            : EmptyState(
                "There are no transactions yet.",
                advice: state.isOneAccount ? "Press a to add one, or i to import a statement." : ""
            )
    }

    var bindings: [Binding<RegisterEvent>] {
        if state.editor == nil { browsing } else { editing }
    }

    @ListBuilder<Binding<RegisterEvent>>
    private var editing: [Binding<RegisterEvent>] {
        Binding.text { .editing(.typed($0)) }
        Binding(.enter, "save", .editing(.save))
        Binding(.tab, state.editor?.completion == nil ? "next" : "complete", .editing(.next))
        Binding(.backTab, "previous", .editing(.previous))
        Binding(.escape, "cancel", .editing(.cancel))
    }

    @ListBuilder<Binding<RegisterEvent>>
    private var browsing: [Binding<RegisterEvent>] {
        let hasRows = !state.rows.isEmpty
        if !state.search.isEditing {
            Binding("a", "add", .add)
            Binding("e", "edit", .editing(.begin), inFooter: hasRows)
            Binding(.enter, "details", .edit, inFooter: hasRows)
            Binding(" ", "cleared", .toggleCleared, inFooter: hasRows)
            Binding("s", "split", .split, inFooter: hasRows)
            Binding("d", "delete", .delete, inFooter: hasRows)
            Binding("i", "import", .importStatement)
            if !state.age.isEmpty { Binding("B", "refresh", .refreshFromBank) }
            Binding("t", "transfer", .transfer)
            Binding("r", "reconcile", .reconcile, inFooter: hasRows)
            Binding("u", "undo", .undo(.tapped))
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
