/// Gives an account from the books, after asking its bank if that is wanted.
protocol AccountRepository: Sendable {
    /// If a refresh fails, the stored account still comes, with the failure beside it.
    func account(named name: String, refresh: Bool) async -> Result<AccountSnapshot, AccountsError>
}
