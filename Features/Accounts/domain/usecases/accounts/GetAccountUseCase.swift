struct GetAccountUseCase: Sendable {
    let accounts: any AccountRepository

    func execute(_ name: String) async -> Result<Account, AccountsError> { await accounts.account(named: name) }
}
