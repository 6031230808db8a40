protocol AccountRepository: Sendable {
    /// With `refresh`, asks the bank first. If that fails, the stored account still comes, with the failure beside it.
    func account(named name: String, refresh: Bool) async -> Result<AccountSnapshot, AccountsError>
}
