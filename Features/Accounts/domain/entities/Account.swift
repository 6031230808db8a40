import CoreDomain

struct Account: Equatable, Sendable, Identifiable {
    enum Kind: String, CaseIterable, Sendable {
        case checking, savings, cash, card, loan

        var isLiability: Bool { self == .card || self == .loan }
    }

    /// Zero until the account is saved.
    var id = 0
    var name: String
    var kind: Kind
    /// The balance before the first transaction. What is owed is negative.
    var opening: Money
    var openedOn: CalendarDay
    var isClosed = false
    /// The sum of the transactions in minor units, which the books keep up to date.
    var movement = 0

    var isSaved: Bool { id != 0 }
    var currency: Currency { opening.currency }
    var balance: Money { Money(opening.minorUnits + movement, currency) }

    func requireOpen() throws(AccountsError) {
        guard !isClosed else { throw .accountClosed(name) }
    }
}

extension [Account] {
    /// That of the oldest open account.
    var usualCurrency: Currency {
        filter { !$0.isClosed }.min { $0.id < $1.id }?.currency ?? .standard
    }
}
