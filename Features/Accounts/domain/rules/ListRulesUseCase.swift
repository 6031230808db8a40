/// Lists the rules, oldest first.
struct ListRulesUseCase: Sendable {
    let books: Books

    func execute() async -> Result<[Rule], AccountsError> {
        await books.read(\.rules) { rules in
            try rules.all()
        }
    }
}
