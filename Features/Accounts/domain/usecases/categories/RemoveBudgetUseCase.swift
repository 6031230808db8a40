import CoreDomain

struct RemoveBudgetUseCase: Sendable {
    let repository: any BooksRepository

    /// An empty currency stands for all of them.
    func execute(_ category: String, currency: String) async -> Result<Change<[Budget]>, AccountsError> {
        await repository.change { books in
            let currency = try currency.nonBlank.map(Currency.init(_:))
            let budgets = try books.budgets().filter {
                Name.key($0.category) == Name.key(category) && (currency ?? $0.limit.currency) == $0.limit.currency
            }
            guard let first = budgets.first else { throw AccountsError.unknownBudget(category) }
            for budget in budgets { try books.delete(budget) }
            return Change(budgets, "Removed the budget for \(first.category)")
        }
    }
}
