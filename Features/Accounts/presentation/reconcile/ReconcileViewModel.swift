import CorePresentation

struct ReconcileViewState {
    struct Row {
        let isTicked: Bool
        let text: TransactionRow
    }

    let title: String
    let figures: String
    let difference: String
    let isBalanced: Bool
    let advice: [String]
    let rows: Rows<Row>
}

struct ReconcileViewModel: ViewModel {
    let store: Store<ReconcileReducer>

    var viewState: ReconcileViewState {
        let state = store.state
        let comparison = state.comparison
        let isBalanced = comparison?.difference.minorUnits == 0
        return ReconcileViewState(
            title: comparison.map { "Reconcile \($0.account.name) to \($0.date)" } ?? "Reconcile",
            figures: comparison.map {
                "Statement \($0.statement.grouped)   Ticked \($0.tickedBalance.grouped)   "
            }
                ?? "",
            difference: comparison.map { "Difference \($0.difference)" } ?? "",
            isBalanced: isBalanced,
            advice: isBalanced
                ? ["The books agree. Press Enter to lock the ticked rows."]
                : comparison?.culprits.advice ?? [],
            rows: state.rows.rows {
                .init(isTicked: state.isTicked($0), text: TransactionRow(of: $0))
            }
        )
    }
}
