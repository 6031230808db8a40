/// Lists the open accounts and then the closed ones, each group in order of name.
struct ListAccountsUseCase: Sendable {
    let books: Books

    func execute() async -> Result<[Account], AccountsError> {
        await books.read(\.accounts) { accounts in
            try accounts.all()
        }
    }
}
