/// Keeps the budgets, each with what changes for it from month to month.
protocol BudgetStore {
    /// Every budget, in order of currency and then of category.
    func all() throws -> [Budget]

    func add(_ budget: Budget) throws

    /// Deletes the budget with this one's category and currency, whatever its amounts.
    func delete(_ budget: Budget) throws
}
