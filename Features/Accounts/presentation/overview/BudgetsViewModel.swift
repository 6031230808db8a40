import CorePresentation

struct BudgetRow {
    let category: String
    let spent: String
    let limit: String
    let left: String
    /// Past 1 once the budget is overspent.
    let fraction: Double

    init(_ progress: BudgetProgress) {
        (category, spent) = (progress.budget.category, progress.spent.grouped)
        (limit, left) = (progress.budget.limit.grouped, progress.left.description)
        fraction = progress.spent.fraction(of: progress.budget.limit)
    }
}

struct BudgetsViewState {
    let month: String
    let rows: Rows<BudgetRow>
}

struct BudgetsViewModel: ViewModel {
    let store: Store<BudgetsReducer>

    var viewState: BudgetsViewState {
        BudgetsViewState(
            month: store.state.month.title,
            rows: store.state.budgets.rows(BudgetRow.init)
        )
    }
}
