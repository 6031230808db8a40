/// Removes budgets from every month, in one undo step.
struct RemoveBudgetsUseCase: Sendable {
    let books: Books

    func execute(_ choices: [BudgetChoice]) async -> ChangeResult<[Budget]> {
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
            return Change(chosen, .budget(.removed(chosen)))
        }
    }
}
