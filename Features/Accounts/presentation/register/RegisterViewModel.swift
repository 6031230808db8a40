import CoreDomain
import CorePresentation

/// What a register shows.
struct RegisterViewState {
    /// The row that is being edited in place.
    struct Editor {
        let rowID: String
        let inputs: [RowEditor.Field: TextInput]
        let focus: RowEditor.Field
        let completion: String?
        let isSaving: Bool
    }

    let title: String
    let balance: String
    /// How fresh the account is, or empty text if no bank feeds it.
    let bankStatus: String
    /// The filter in words, or empty text if there is none.
    let filter: String
    let search: SearchState
    let rows: Rows<TransactionRow>
    let isOneAccount: Bool
    let hasRunningBalance: Bool
    /// The selected transaction's id, status, parts, tags and note.
    let detail: String
    let editor: Editor?

    /// Whether a filter or a search leaves transactions out.
    var isNarrowed: Bool { !filter.isEmpty || !search.query.isEmpty }
}

/// Words the state of a register.
struct RegisterViewModel: ViewModel {
    let store: Store<RegisterReducer>

    var viewState: RegisterViewState {
        let state = store.state
        return RegisterViewState(
            title: state.filter.account ?? "All accounts",
            balance: state.snapshot?.account.balance.description ?? "",
            bankStatus: bankStatus,
            filter: describe(state.filter),
            search: state.search,
            rows: state.lines.rows(TransactionRow.init),
            isOneAccount: state.filter.account != nil,
            hasRunningBalance: state.lines.selected?.balance != nil,
            detail: state.selectedTransaction.map(detail) ?? "",
            editor: state.editor.map(RegisterViewState.Editor.init)
        )
    }

    private var bankStatus: String {
        guard !store.state.isAskingBank else { return "asking the bank…" }
        return store.state.snapshot?.ageText ?? ""
    }

    /// Such as "Groceries cleared from 2026-03-01".
    private func describe(_ filter: FilterDraft) -> String {
        let phrases = [
            filter.payee,
            filter.category.nonBlank.map { filter.includesSubcategories ? "all \($0)" : $0 },
            filter.tags.isEmpty ? nil : "tagged \(Tag.list(of: filter.tags))",
            filter.onlyUntagged ? "untagged" : nil,
            filter.onlyUncategorised ? "uncategorised" : nil,
            filter.status?.rawValue,
            filter.currency.map { "in \($0.code)" },
            filter.from.map { "from \($0)" },
            filter.to.map { "to \($0)" },
            filter.leavesOutTransfers ? "no transfers" : nil,
        ]
        return phrases.compactMap(\.self).joined(separator: " ")
    }

    /// Such as "#4 Roma · cleared · Coffee -2.50 · Cake -3.50 · Birthday".
    private func detail(of transaction: Transaction) -> String {
        var phrases = ["#\(transaction.id) \(transaction.payee)", transaction.status.rawValue]
        phrases += transaction.splits.map(\.label)
        if !transaction.tags.isEmpty {
            phrases.append("tags: \(Tag.list(of: transaction.tags))")
        }
        if let bankText = transaction.differingBankText {
            phrases.append("bank: \(bankText)")
        }
        if !transaction.note.isEmpty {
            phrases.append(transaction.note)
        }
        return phrases.joined(separator: " · ")
    }
}

extension RegisterViewState.Editor {
    fileprivate init(_ editor: RowEditor) {
        var inputs: [RowEditor.Field: TextInput] = [:]
        for field in RowEditor.Field.allCases {
            inputs[field] = editor[field]
        }

        self.init(
            rowID: String(editor.transaction.id),
            inputs: inputs,
            focus: editor.focus,
            completion: editor.completion,
            isSaving: editor.isSaving
        )
    }
}
