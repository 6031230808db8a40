/// Lists the budgets, each with what a month has spent of it.
struct ListBudgetsUseCase: Sendable {
    let books: Books

    func execute(_ month: Month) async -> Result<[BudgetProgress], AccountsError> {
        await books.read(\.budgets, \.totals) { budgets, totals in
            let categoryTotals = try totals.byCategory(in: month)
            return try budgets.all().map { progress(of: $0, among: categoryTotals) }
        }
    }

    private func progress(of budget: Budget, among totals: [CategoryTotal]) -> BudgetProgress {
        let total = totals.first { total in
            total.category == budget.category && total.amount.currency == budget.currency
        }
        let spent = total?.amount.negated ?? Money(0, budget.currency)
        return BudgetProgress(budget: budget, spent: spent)
    }
}
