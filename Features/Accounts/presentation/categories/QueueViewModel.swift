import CorePresentation

/// A transaction in the queue.
struct QueueRow {
    let transaction: TransactionRow
    /// It is empty if there is none.
    var suggestion = ""
    var isConfident = false
}

/// What the queue shows.
struct QueueViewState {
    let title: String
    let rows: Rows<QueueRow>
    /// The categories that can be given in one step, in a steady order.
    let shortcuts: [String]
    /// The category that is suggested for the selected row.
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
            rows: state.lines.rows { line in
                let suggestion = state.suggestion(for: line.transaction)
                return QueueRow(
                    transaction: TransactionRow(line),
                    suggestion: suggestion?.label ?? "",
                    isConfident: suggestion?.isConfident == true
                )
            },
            shortcuts: state.shortcuts,
            proposal: state.proposal,
            offeredRule: state.lastCategorised.map { RuleRow(RuleDraft(repeating: $0)) }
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
