struct GetAccountUseCase: Sendable {
    let accounts: any AccountRepository

    func execute(_ name: String, refresh: Bool = false) async -> Result<
        AccountSnapshot, AccountsError
    > {
        do { return await accounts.account(named: try Name.checked(name), refresh: refresh) } catch
        {
            return .failure(error)
        }
    }
}
