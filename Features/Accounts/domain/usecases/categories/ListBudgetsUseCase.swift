/// Lists the budgets, each with what a month has spent of it.
struct ListBudgetsUseCase: Sendable {
    let books: Books

    func execute(_ month: Month) async -> Result<[BudgetProgress], AccountsError> {
        await books.read(\.budgets, \.totals) { budgets, totals in
            let categoryTotals = try totals.byCategory(in: month)
            return try budgets.all().map { BudgetProgress(of: $0, among: categoryTotals) }
        }
    }
}
