import CorePresentation

/// What the reconcile screen shows.
struct ReconcileViewState {
    struct Row {
        let isTicked: Bool
        let transaction: TransactionRow
    }

    /// The two balances that should agree, and how far they are apart.
    struct Figures {
        let statement: String
        let ticked: String
        let difference: String
    }

    var title = "Reconcile"
    /// It is `nil` until the comparison has loaded.
    var figures: Figures?
    var isBalanced = false
    /// The likeliest reasons for the difference.
    var advice: [String] = []
    let rows: Rows<Row>
}

/// Words the state of the reconcile screen.
struct ReconcileViewModel: ViewModel {
    let store: Store<ReconcileReducer>

    var viewState: ReconcileViewState {
        guard let comparison = store.state.comparison else { return ReconcileViewState(rows: rows) }

        let isBalanced = comparison.difference.minorUnits == 0
        return ReconcileViewState(
            title: "Reconcile \(comparison.account.name) to \(comparison.date)",
            figures: ReconcileViewState.Figures(
                statement: comparison.statement.grouped,
                ticked: comparison.tickedBalance.grouped,
                difference: comparison.difference.description
            ),
            isBalanced: isBalanced,
            advice: isBalanced ? [] : comparison.culprits.advice,
            rows: rows
        )
    }

    private var rows: Rows<ReconcileViewState.Row> {
        let state = store.state
        return state.rows.rows { transaction in
            ReconcileViewState.Row(
                isTicked: state.isTicked(transaction),
                transaction: TransactionRow(of: transaction)
            )
        }
    }
}
