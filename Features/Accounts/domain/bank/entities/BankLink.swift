import CoreDomain

/// Ties an account in the books to one at the bank, and remembers how far it has been synced.
struct BankLink: Equatable, Sendable {
    var remote: RemoteAccount.ID
    let accountID: Account.ID
    /// The last day that is known to have arrived. It is `nil` until a sync has arrived whole.
    var syncedThrough: CalendarDay?
    /// A day that the next sync must reach back to, because an earlier one left it unfinished.
    var resumeFrom: CalendarDay?
    /// The opening balance stands for all that the bank posted before this day.
    var openingDay: CalendarDay?
    /// When the server last answered for this account.
    var checkedAt: Timestamp?
}
