import CorePresentation

struct QueueViewState {
    let title: String
    let rows: Rows<TransactionRow>
    /// The category for each digit from 1.
    let shortcuts: [String]
    /// What the selected row's payee was given last time.
    let proposal: String?
    let ruleOffer: String
}

struct QueueViewModel: ViewModel {
    let store: Store<QueueReducer>

    var viewState: QueueViewState {
        let state = store.state
        let count = state.rows.items.count
        return QueueViewState(
            title: "Categorise" + (count == 0 ? "" : " (\(count)\(state.hasMore ? "+" : "") left)"),
            rows: state.rows.rows(TransactionRow.init(of:)),
            shortcuts: state.shortcuts,
            proposal: state.rows.selected.flatMap { state.suggestions.category(for: $0.payee) },
            ruleOffer: state.last.map {
                "Press r to always give “\(Rule.text(toMatch: $0.payee))” \($0.category ?? "")."
            } ?? ""
        )
    }
}
