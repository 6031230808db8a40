/// An account as it is stored, and how fresh that is.
struct AccountSnapshot: Equatable, Sendable, Identifiable {
    let account: Account
    let isLinked: Bool
    /// The time since the bank last answered for the account.
    let age: Duration?
    /// What a refresh brought.
    var refreshed: SyncOutcome?
    /// Why a refresh brought nothing.
    var failure: AccountsError?

    var id: Account.ID { account.id }
}
