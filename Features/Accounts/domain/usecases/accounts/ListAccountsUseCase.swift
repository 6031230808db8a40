/// Open accounts first, each group in order of name.
struct ListAccountsUseCase: Sendable {
    let repository: any BooksRepository

    func execute() async -> Result<[Account], AccountsError> {
        await repository.read { try $0.accounts() }
    }
}
