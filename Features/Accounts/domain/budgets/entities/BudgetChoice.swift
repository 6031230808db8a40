/// Names a category's budget in one currency, or its budgets in all of them.
struct BudgetChoice: Sendable {
    let category: String
    let currency: Currency?

    func includes(_ budget: Budget) -> Bool {
        let hasCurrency = currency == nil || currency == budget.currency
        return hasCurrency && Name.isSame(budget.category, category)
    }
}
