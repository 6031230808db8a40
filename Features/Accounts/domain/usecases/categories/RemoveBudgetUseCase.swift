/// Removes a category's budget.
struct RemoveBudgetUseCase: Sendable {
    let books: Books

    /// With no currency, it removes the category's budgets in all of them.
    func execute(_ category: String, currency: Currency?) async -> ChangeResult<[Budget]> {
        await books.change(\.budgets) { budgets in
            var chosen = try budgets.all().filter { Name.isSame($0.category, category) }
            if let currency {
                chosen.removeAll { $0.currency != currency }
            }
            guard let first = chosen.first else { throw AccountsError.unknownBudget(category) }

            for budget in chosen {
                try budgets.delete(budget)
            }
            return Change(chosen, .removedBudget(category: first.category))
        }
    }
}
