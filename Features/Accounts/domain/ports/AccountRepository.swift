protocol AccountRepository: Sendable {
    func account(named name: String) async -> Result<Account, AccountsError>
}
