/// Lists the budgets of a month, each with what it has carried and spent.
struct ListBudgetsUseCase: Sendable {
    let books: Books

    func execute(_ month: Month) async -> Result<[BudgetProgress], AccountsError> {
        await books.read(\.budgets, \.totals) { budgets, totals in
            try BudgetCalculator(budgets: budgets.all(), totals: totals).progress(in: month)
        }
    }
}
