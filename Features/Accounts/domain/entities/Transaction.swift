import CoreDomain

struct Transaction: Equatable, Sendable, Identifiable {
    enum Status: String, CaseIterable, Sendable {
        case uncleared, cleared, reconciled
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

    /// Zero until the transaction is saved.
    var id = 0
    var accountID: Int
    var accountName: String
    var date: CalendarDay
    /// Money out is negative.
    var amount: Money
    var payee: String
    /// Always `nil` for a split or a transfer.
    var category: String?
    var note = ""
    var status = Status.uncleared
    /// None, or parts that add up to the amount.
    var splits: [Split] = []
    var counterpart: Counterpart?

    var isUncategorised: Bool { category == nil && splits.isEmpty && counterpart == nil }
    var isSaved: Bool { id != 0 }

    /// The splits, or the whole amount if it has one category.
    var categorisedParts: [Split] {
        category.map { [Split(category: $0, amount: amount)] } ?? splits
    }
}

extension Transaction {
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
