/// A budget as its screen and the `budget list` command show it.
struct BudgetRow {
    let category: String
    let spent: String
    let limit: String
    let left: String
    /// It is more than 1 once the budget is overspent.
    let fractionSpent: Double

    init(_ progress: BudgetProgress) {
        category = progress.budget.category
        spent = progress.spent.grouped
        limit = progress.budget.limit.grouped
        left = progress.left.description
        fractionSpent = progress.spent.fraction(of: progress.budget.limit)
    }

    var copyText: String { [category, spent, limit].tabSeparated }
}
