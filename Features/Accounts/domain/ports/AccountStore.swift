/// Keeps the accounts.
protocol AccountStore {
    /// The open accounts and then the closed ones, each group in order of name.
    func all() throws -> [Account]

    /// Adds or updates an account, and returns it with its id.
    @discardableResult
    func save(_ account: Account) throws -> Account
}
