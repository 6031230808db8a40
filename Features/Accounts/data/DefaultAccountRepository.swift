struct DefaultAccountRepository: AccountRepository {
    let local: any BooksRepository

    func account(named name: String) async -> Result<Account, AccountsError> {
        await local.read { try $0.account(named: name) }
    }
}
