import CoreDomain
import CorePresentation

struct RegisterViewState {
    struct Editor {
        let rowID: String
        let inputs: [RowEditor.Cell: TextInput]
        let focus: RowEditor.Cell
        let completion: String?
    }

    let title: String
    let balance: String
    /// How fresh the account is, or empty if no bank feeds it.
    let age: String
    /// The filter in words, or empty if there is none.
    let filter: String
    let search: SearchState
    let rows: Rows<TransactionRow>
    let isOneAccount: Bool
    let hasRunningBalance: Bool
    /// What the selected row has no room for.
    let detail: String
    let editor: Editor?

    var isNarrowed: Bool { !filter.isEmpty || !search.query.isEmpty }
}

struct RegisterViewModel: ViewModel {
    let store: Store<RegisterReducer>

    var viewState: RegisterViewState {
        let state = store.state
        return RegisterViewState(
            title: state.filter.account ?? "All accounts",
            balance: state.snapshot?.account.balance.description ?? "",
            age: state.isRefreshing ? "asking the bank…" : state.snapshot?.ageText ?? "",
            filter: words(for: state.filter),
            search: state.search,
            rows: state.lines.rows(TransactionRow.init),
            isOneAccount: state.filter.account != nil,
            hasRunningBalance: state.lines.selected?.balance != nil,
            detail: state.lines.selected.map(detail) ?? "",
            editor: state.editor.map(editor)
        )
    }

    private func editor(of editor: RowEditor) -> RegisterViewState.Editor {
        RegisterViewState.Editor(
            rowID: String(editor.row.id),
            inputs: Dictionary(RowEditor.Cell.allCases.map { ($0, editor[$0]) }) { $1 },
            focus: editor.focus,
            completion: editor.completion
        )
    }

    private func words(for filter: FilterDraft) -> String {
        [
            filter.category.nonBlank, filter.onlyUncategorised ? "uncategorised" : nil,
            filter.status?.rawValue,
            filter.from.map { "from \($0)" }, filter.to.map { "to \($0)" },
        ]
        .compactMap(\.self).joined(separator: " ")
    }

    private func detail(of line: RegisterLine) -> String {
        let row = line.transaction
        let parts = row.splits.map { "\($0.category) \($0.amount.grouped)" }
        return (["#\(row.id) \(row.payee)", row.status.rawValue] + parts + [row.note]).filter {
            !$0.isEmpty
        }
        .joined(separator: " · ")
    }
}
