/// Removes budgets, in one undo step.
struct RemoveBudgetsUseCase: Sendable {
    /// Names a category's budget in one currency, or its budgets in all of them.
    struct Choice: Sendable {
        let category: String
        let currency: Currency?

        func includes(_ budget: Budget) -> Bool {
            let hasCurrency = currency == nil || currency == budget.currency
            return hasCurrency && Name.isSame(budget.category, category)
        }
    }

    let books: Books

    func execute(_ choices: [Choice]) async -> ChangeResult<[Budget]> {
        await books.change(\.budgets) { budgets in
            let allBudgets = try budgets.all()
            for choice in choices where !allBudgets.contains(where: choice.includes) {
                throw AccountsError.unknownBudget(choice.category)
            }

            let chosen = allBudgets.filter { budget in
                choices.contains { $0.includes(budget) }
            }
            for budget in chosen {
                try budgets.delete(budget)
            }
            return Change(chosen, .removedBudgets(chosen))
        }
    }
}
