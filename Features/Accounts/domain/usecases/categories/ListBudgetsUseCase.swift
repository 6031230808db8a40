struct ListBudgetsUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ month: Month) async -> Result<[BudgetProgress], AccountsError> {
        await repository.read { books in
            let totals = try books.categoryTotals(in: month)
            return try books.budgets().map { budget in
                let currency = budget.limit.currency
                let net = totals.first {
                    $0.category == budget.category && $0.amount.currency == currency
                }?.amount
                return BudgetProgress(budget: budget, spent: net?.negated ?? Money(0, currency))
            }
        }
    }
}
