import CorePresentation

/// What the queue shows.
struct QueueViewState {
    let title: String
    let rows: Rows<TransactionRow>
    /// The categories that can be given in one step, in a steady order.
    let shortcuts: [String]
    /// The category that the selected row's payee usually gets.
    let proposal: String?
    /// The rule that would repeat the user's last choice.
    let offeredRule: RuleRow?
}

/// Words the state of the queue.
struct QueueViewModel: ViewModel {
    let store: Store<QueueReducer>

    var viewState: QueueViewState {
        let state = store.state
        return QueueViewState(
            title: title,
            rows: state.lines.rows(TransactionRow.init),
            shortcuts: state.shortcuts,
            proposal: state.proposal,
            offeredRule: state.lastCategorised.map(RuleRow.init(repeating:))
        )
    }

    /// Such as "Categorise (12 left)", or "Categorise (500+ left)" while more have yet to load.
    private var title: String {
        let lines = store.state.lines
        guard !lines.items.isEmpty else { return "Categorise" }

        let more = lines.hasMore ? "+" : ""
        return "Categorise (\(lines.items.count)\(more) left)"
    }
}
