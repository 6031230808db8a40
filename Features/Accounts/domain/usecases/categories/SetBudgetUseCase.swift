import CoreDomain

/// A category has one budget for each currency, which holds for every month.
struct SetBudgetUseCase: Sendable {
    let repository: any BooksRepository

    /// An empty currency stands for that of the oldest open account.
    func execute(
        _ category: String, amount: String, currency: String, consent: Consent
    ) async -> Result<Change<Budget>, AccountsError> {
        await repository.change { books in
            let usual = try books.accounts().filter { !$0.isClosed }.min { $0.id < $1.id }?.currency ?? .standard
            let limit = try Money(typed: amount, currency.nonBlank.map(Currency.init(_:)) ?? usual)
            guard limit.minorUnits > 0 else { throw AccountsError.notPositive }
            let budget = Budget(category: try books.category(typed: category, with: consent), limit: limit)
            try books.delete(budget)
            try books.add(budget)
            return Change(budget, "Set the budget for \(budget.category) to \(limit) a month")
        }
    }
}
