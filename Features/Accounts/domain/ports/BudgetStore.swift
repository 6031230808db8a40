/// Keeps the monthly budgets.
protocol BudgetStore {
    /// Every budget, in order of currency and then of category.
    func all() throws -> [Budget]

    func add(_ budget: Budget) throws

    /// Deletes the budget with this one's category and currency, whatever its limit.
    func delete(_ budget: Budget) throws
}
