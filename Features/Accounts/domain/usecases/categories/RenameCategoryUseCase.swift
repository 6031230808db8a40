import CoreDomain

/// Renames a category everywhere. Under the name of another it joins that one, whose budget then stands.
struct RenameCategoryUseCase: Sendable {
    let repository: any BooksRepository

    func execute(_ typed: String, to new: String) async -> Result<Change<String>, AccountsError> {
        await repository.change { books in
            let known = try books.categories()
            guard let old = known.first(where: { Name.key($0) == Name.key(typed) }) else {
                throw AccountsError.unknownCategory(typed, nearest: typed.nearest(among: known))
            }
            let other = known.first { Name.key($0) == Name.key(new) && $0 != old }
            let name = try other ?? Name.category(new)
            let budgets = try books.budgets()
            let taken = budgets.filter { $0.category == other }.map(\.limit.currency)
            for budget in budgets
            where budget.category == old && taken.contains(budget.limit.currency) {
                try books.delete(budget)
            }
            try books.renameCategory(old, to: name)
            return Change(
                name,
                other == nil ? "Renamed \(old) to \(name)" : "Merged \(old) into \(name)"
            )
        }
    }
}
