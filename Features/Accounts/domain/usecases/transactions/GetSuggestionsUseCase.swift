/// Gathers the payees and categories that a form can offer while the user types.
struct GetSuggestionsUseCase: Sendable {
    let books: Books

    func execute() async -> Result<Suggestions, AccountsError> {
        await books.read(\.categories, \.rules) { categories, rules in
            try Suggestions(
                payees: categories.payees(),
                categories: categories.all(),
                rules: rules.all()
            )
        }
    }
}
