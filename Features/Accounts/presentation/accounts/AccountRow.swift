/// An account as the list and the `list` command show it.
struct AccountRow {
    let name: String
    /// Such as "savings" or "card, closed".
    let kind: String
    let balance: String
    let currency: String
    let isClosed: Bool
    let isNegative: Bool

    init(_ account: Account) {
        name = account.name
        kind = account.isClosed ? "\(account.kind.rawValue), closed" : account.kind.rawValue
        balance = account.balance.grouped
        currency = account.currency.code
        isClosed = account.isClosed
        isNegative = account.balance.minorUnits < 0
    }

    var copyText: String { [name, balance, currency].tabSeparated }
}
