import CoreDomain

struct RemoveBudgetUseCase: Sendable {
    let repository: any BooksRepository

    /// With no currency, it removes the budgets in all of them.
    func execute(_ category: String, currency: Currency?) async -> Result<
        Change<[Budget]>, AccountsError
    > {
        await repository.change { books in
            let budgets = try books.budgets().filter {
                Name.key($0.category) == Name.key(category)
                    && (currency ?? $0.limit.currency) == $0.limit.currency
            }
            guard let first = budgets.first else { throw AccountsError.unknownBudget(category) }
            for budget in budgets { try books.delete(budget) }
            return Change(budgets, "Removed the budget for \(first.category)")
        }
    }
}
