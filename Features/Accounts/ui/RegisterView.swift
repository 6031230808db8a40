import CoreUI

/// Draws a register: a heading, the transactions, and a line about the selected one.
struct RegisterView: View {
    let state: RegisterViewState

    var title: String { state.title }

    var body: [any Element] {
        heading
        SplitView(selected: state.rows.selected) { table }
        statusLine
    }

    var bindings: [Binding<RegisterEvent>] {
        if let editor = state.editor {
            editorBindings(for: editor)
        } else {
            if !state.search.isEditing {
                actionBindings
                Binding.marks(state.rows, RegisterEvent.list)
                Binding<RegisterEvent>.copy(state.rows, as: \.copyText)
            }
            Binding.search(state.search, RegisterEvent.searched)
            Binding.move { RegisterEvent.list(.moved($0)) }
        }
    }

    // MARK: Elements

    private var heading: any Element {
        HStack {
            SearchField(state.search, hint: "payee, note, category, tag or amount")
            if !state.filter.isEmpty {
                Text(state.filter, .warning)
            }
            if !state.bankStatus.isEmpty {
                Text(state.bankStatus, .muted)
            }
            Text(state.balance, .strong)
        }
    }

    private var table: any Element {
        Table(state.rows, empty: emptyState) {
            Column("Date", .left) { cell(.date, of: $0) }
            Column("Payee", .fill) { cell(.payee, of: $0) }
            Column("Category", .left) { cell(.category, of: $0) }
            Column("Amount", .right) { cell(.amount, of: $0) }
            if !state.isOneAccount {
                Column("", \.currency) { _ in .muted }
            }
            Column("", \.mark) { _ in .good }
            if !state.isOneAccount {
                Column("Account", \.account) { _ in .muted }
            } else if state.hasRunningBalance {
                Column("Balance", \.balance, .right) { _ in .muted }
            }
        }
    }

    /// The row that is being edited has a text field in place of each text.
    private func cell(_ field: RowEditor.Field, of row: TransactionRow) -> any Element {
        guard let editor = state.editor, editor.rowID == row.id, let input = editor.inputs[field]
        else {
            return text(field, of: row)
        }

        // A split or a transfer has no one category to edit, so the hint says what it has.
        let hint = field == .category ? row.category : ""
        return Frame(width: editingWidth(of: field)) {
            TextField(input, hint: hint, hasFocus: editor.focus == field)
        }
    }

    private func text(_ field: RowEditor.Field, of row: TransactionRow) -> Text {
        switch field {
        case .date: Text(row.date, .muted)
        case .payee: Text(row.payee)
        case .category: Text(row.category, .accent)
        case .amount: Text(row.amount, row.amountStyle)
        }
    }

    /// Each width holds a usual value and the cursor. Longer text scrolls in its field.
    private func editingWidth(of field: RowEditor.Field) -> Frame.Length {
        switch field {
        case .date: 11
        case .payee: .fill
        case .category: 16
        case .amount: 10
        }
    }

    private var statusLine: Text {
        guard let editor = state.editor else { return Text(state.detail, .muted) }
        guard !editor.isSaving else { return Text("Saving…", .warning) }

        let completionHint = editor.completion.map { "Tab makes it \($0)." } ?? ""
        return Text("Editing the \(editor.focus.rawValue). \(completionHint)", .warning)
    }

    private var emptyState: EmptyState {
        if state.isNarrowed {
            let advice = "Change the search with /, or the filter with f."
            return EmptyState("No transaction fits.", advice: advice)
        }
        let advice = state.isOneAccount ? "Press a to add one, or i to import a statement." : ""
        return EmptyState("There are no transactions yet.", advice: advice)
    }

    // MARK: Keys

    @ListBuilder<Binding<RegisterEvent>>
    private var actionBindings: [Binding<RegisterEvent>] {
        let hasRows = !state.rows.isEmpty
        Binding("a", "add", .accountActionTapped(.addTransaction))
        Binding("e", "edit", .editor(.editTapped), inFooter: hasRows)
        Binding(.enter, "details", .rows(.detailsTapped), inFooter: hasRows)
        Binding(" ", "cleared", .rows(.clearTapped), inFooter: hasRows)
        Binding("s", "split", .rows(.splitTapped), inFooter: hasRows)
        Binding("d", "delete", .rows(.deleteTapped), inFooter: hasRows)
        Binding("i", "import", .accountActionTapped(.importStatement))
        if !state.bankStatus.isEmpty {
            Binding("B", "refresh", .bank(.refreshTapped))
        }
        Binding("t", "transfer", .accountActionTapped(.transfer))
        Binding("r", "reconcile", .accountActionTapped(.reconcile), inFooter: hasRows)
        Binding("c", "categorise", .rows(.categoriseTapped), inFooter: false)
        Binding("#", "tag", .rows(.tagTapped), inFooter: false)
        Binding("p", "unpair the transfer", .rows(.unpairTapped), inFooter: false)
        Binding("x", "unmatch from the bank's row", .rows(.unmatchTapped), inFooter: false)
        Binding("f", "filter", .filterTapped, inFooter: hasRows || state.isNarrowed)
        if !state.filter.isEmpty {
            Binding("F", "no filter", .clearFilterTapped)
        }
    }

    @ListBuilder<Binding<RegisterEvent>>
    private func editorBindings(for editor: RegisterViewState.Editor) -> [Binding<RegisterEvent>] {
        Binding.text { .editor(.typed($0)) }
        Binding(.enter, "save", .editor(.saveTapped))
        Binding(.tab, editor.completion == nil ? "next" : "complete", .editor(.nextTapped))
        Binding(.backTab, "previous", .editor(.previousTapped))
        Binding(.escape, "cancel", .editor(.cancelTapped))
    }
}
