import CorePresentation

/// What the list of budgets shows.
struct BudgetsViewState {
    let month: String
    let rows: Rows<BudgetRow>
    let hasRollovers: Bool
    /// All the budgets together, in one line for each currency.
    let totals: [String]
    /// What the month has spent of the selected budget.
    let transactions: Loadable<[TransactionRow]>
}

/// Words the state of the list of budgets.
struct BudgetsViewModel: ViewModel {
    let store: Store<BudgetsReducer>

    var viewState: BudgetsViewState {
        let budgets = store.state.budgets
        return BudgetsViewState(
            month: store.state.month.title,
            rows: budgets.rows(BudgetRow.init),
            hasRollovers: budgets.items.contains(where: \.rollsOver),
            totals: BudgetTotal.totals(of: budgets.items).map(line),
            transactions: store.state.transactions.rows
        )
    }

    private func line(for total: BudgetTotal) -> String {
        let balance =
            total.left.minorUnits < 0 ? "\(total.left.magnitude) over" : "\(total.left) left"
        return "Spent \(total.spent.grouped) of \(total.available.grouped), \(balance)"
    }
}
