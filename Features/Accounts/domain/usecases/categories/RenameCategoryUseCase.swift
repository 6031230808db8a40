import CoreDomain

/// Renames a category everywhere. Given the name of another category, it merges into that one.
struct RenameCategoryUseCase: Sendable {
    let books: Books

    /// The change's value is the name that the category now has.
    func execute(_ typedName: String, to typedNewName: String) async -> ChangeResult<String> {
        await books.change(\.categories, \.budgets) { categories, budgets in
            let known = try categories.all()
            guard let oldName = known.first(where: { Name.isSame($0, typedName) }) else {
                let nearest = typedName.nearest(among: known)
                throw AccountsError.unknownCategory(typedName, nearest: nearest)
            }

            let others = known.filter { $0 != oldName }
            if let target = others.first(where: { Name.isSame($0, typedNewName) }) {
                try dropBudgets(of: oldName, thatClashWith: target, in: budgets)
                try categories.rename(oldName, to: target)
                return Change(target, .mergedCategory(oldName, into: target))
            }

            let newName = try Name.category(typedNewName)
            try categories.rename(oldName, to: newName)
            return Change(newName, .renamedCategory(oldName, to: newName))
        }
    }

    /// Where both categories have a budget in one currency, the target's budget stands.
    private func dropBudgets(
        of category: String,
        thatClashWith target: String,
        in budgets: any BudgetStore
    ) throws {
        let allBudgets = try budgets.all()
        let takenCurrencies = allBudgets.filter { $0.category == target }.map(\.currency)
        for budget in allBudgets
        where budget.category == category && takenCurrencies.contains(budget.currency) {
            try budgets.delete(budget)
        }
    }
}
