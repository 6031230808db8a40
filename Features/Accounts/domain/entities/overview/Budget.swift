/// What may be spent on a category each month.
struct Budget: Equatable, Sendable {
    let category: String
    let limit: Money
}

/// A budget and what one month spent of it.
struct BudgetProgress: Equatable, Sendable, Identifiable {
    let budget: Budget
    let spent: Money

    var id: String { "\(budget.category) \(spent.currency.code)" }
    /// Negative once the budget is overspent.
    var left: Money { Money(budget.limit.minorUnits - spent.minorUnits, spent.currency) }
}
