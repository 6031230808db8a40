import CoreDomain

/// Money that entered or left one account on one day.
///
/// A transaction has one category, or splits, or a counterpart, or none of these. It never has
/// two of them.
///
///     Transaction(in: checking, date: today, amount: Money(-1250, .standard), payee: "Deli")
struct Transaction: Equatable, Sendable, Identifiable {
    enum Status: String, CaseIterable, Sendable {
        /// The bank may not have booked it yet.
        case uncleared
        /// The bank has booked it.
        case cleared
        /// It was checked against a statement, so changing it needs consent.
        case reconciled
    }

    /// The part of the amount that belongs to one category.
    struct Split: Equatable, Sendable {
        let category: String
        let amount: Money
    }

    /// The other side of a transfer.
    struct Counterpart: Equatable, Sendable {
        let id: Int
        let accountName: String
    }

    /// It is zero until the transaction is saved.
    var id = 0
    var accountID: Account.ID
    var accountName: String
    var date: CalendarDay
    /// Money out is negative.
    var amount: Money
    var payee: String
    var category: String?
    var note = ""
    var status = Status.uncleared
    /// If there are any, they add up to the amount.
    var splits: [Split] = []
    var counterpart: Counterpart?
    /// The bank's own text, which stays when the user changes the payee.
    var originalPayee: String?
    /// Each is there once, in alphabetical order. `retag(adding:removing:)` keeps them so.
    var tags: [String] = []

    var isSaved: Bool { id != 0 }

    /// Whether it still needs a category. A transfer needs none.
    var isUncategorised: Bool {
        category == nil && splits.isEmpty && counterpart == nil
    }

    /// The splits, or the whole amount as one part if it has one category.
    var categorisedParts: [Split] {
        guard let category else { return splits }
        return [Split(category: category, amount: amount)]
    }

    /// Its one category, or those of its parts.
    var categoryNames: [String] { categorisedParts.map(\.category) }
}

extension Transaction {
    /// A new transaction, which is uncleared and has no category.
    init(in account: Account, date: CalendarDay, amount: Money, payee: String) {
        self.init(
            accountID: account.id,
            accountName: account.name,
            date: date,
            amount: amount,
            payee: payee
        )
    }
}
