import CoreDomain

/// Ties an account in the books to one at the bank.
struct BankLink: Equatable, Sendable {
    let remote: RemoteAccount.ID
    let accountID: Int
    /// `nil` until the first sync.
    var syncedThrough: CalendarDay?
    /// When the server last answered for this account.
    var checkedAt: Timestamp?
}
