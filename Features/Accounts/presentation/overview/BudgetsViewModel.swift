import CorePresentation

/// What the list of budgets shows.
struct BudgetsViewState {
    let month: String
    let rows: Rows<BudgetRow>
    /// What the month has spent of the selected budget.
    let transactions: Loadable<[TransactionRow]>
}

/// Words the state of the list of budgets.
struct BudgetsViewModel: ViewModel {
    let store: Store<BudgetsReducer>

    var viewState: BudgetsViewState {
        BudgetsViewState(
            month: store.state.month.title,
            rows: store.state.budgets.rows(BudgetRow.init),
            transactions: store.state.transactions.rows
        )
    }
}
