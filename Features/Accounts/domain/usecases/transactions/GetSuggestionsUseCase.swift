struct GetSuggestionsUseCase: Sendable {
    let repository: any BooksRepository

    func execute() async -> Result<Suggestions, AccountsError> {
        await repository.read {
            try Suggestions(
                payees: $0.payees(limit: 2000),
                categories: $0.categories(),
                rules: $0.rules()
            )
        }
    }
}
