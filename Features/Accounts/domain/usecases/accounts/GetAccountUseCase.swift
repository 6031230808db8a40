import CoreDomain

/// Gives one account, fresh from its bank if that is asked for.
struct GetAccountUseCase: Sendable {
    let accounts: any AccountRepository

    func execute(
        _ name: String,
        refresh: Bool = false
    ) async -> Result<AccountSnapshot, AccountsError> {
        await .catching {
            let checkedName = try Name.checked(name)
            return try await accounts.account(named: checkedName, refresh: refresh).get()
        }
    }
}
