import CoreDomain

/// As much of a transaction as rules and suggestions need, since they may look at a million.
struct PayeeRow: Equatable, Sendable, Identifiable {
    let id: Transaction.ID
    let accountID: Account.ID
    let date: CalendarDay
    /// In minor units of the account's currency.
    let amount: Int
    let payee: String
    /// The bank's own text, if any is known.
    var originalPayee: String?
    var note = ""
    /// It is `nil` while the transaction has no category.
    var filing: Filing?
}

/// Where the user has put a transaction.
enum Filing: Hashable, Sendable {
    case category(String)
    case split
    case transfer
}
