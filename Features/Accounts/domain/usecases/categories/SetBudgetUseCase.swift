import CoreDomain

/// A category has one budget for each currency, which holds for every month.
struct SetBudgetUseCase: Sendable {
    let repository: any BooksRepository

    /// With no currency, it is in that of the oldest open account.
    func execute(
        _ category: String,
        amount: String,
        currency: Currency?,
        consent: Consent
    ) async -> Result<Change<Budget>, AccountsError> {
        await repository.change { books in
            let limit = try Money(typed: amount, currency ?? books.accounts().usualCurrency)
            guard limit.minorUnits > 0 else { throw AccountsError.notPositive }
            let budget = Budget(
                category: try books.category(typed: category, with: consent),
                limit: limit
            )
            try books.delete(budget)
            try books.add(budget)
            return Change(budget, "Set the budget for \(budget.category) to \(limit) a month")
        }
    }
}
