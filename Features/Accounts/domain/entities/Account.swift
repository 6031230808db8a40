import CoreDomain

/// A place where the user keeps or owes money, in one currency.
///
///     Account(name: "Checking", kind: .checking, opening: balance, openedOn: today)
struct Account: Equatable, Sendable, Identifiable {
    enum Kind: String, CaseIterable, Sendable {
        case checking, savings, cash, card, loan

        /// Whether such an account holds a debt.
        var isLiability: Bool { self == .card || self == .loan }
    }

    /// It is zero until the account is saved.
    var id = 0
    var name: String
    var kind: Kind
    /// The balance before the first transaction. What is owed is negative.
    var opening: Money
    var openedOn: CalendarDay
    var isClosed = false
    /// The sum of the account's transactions in minor units, which the store keeps up to date.
    var movement = 0

    var isSaved: Bool { id != 0 }
    var currency: Currency { opening.currency }
    var balance: Money { Money(opening.minorUnits + movement, currency) }

    /// Throws if the account is closed, because a closed account takes no changes.
    func requireOpen() throws(AccountsError) {
        guard !isClosed else { throw .accountClosed(name) }
    }
}

extension [Account] {
    /// The names of the accounts that take changes.
    var openNames: [String] {
        filter { !$0.isClosed }.map(\.name)
    }

    /// The currency to assume when the user names none: that of the oldest open account.
    var usualCurrency: Currency {
        let openAccounts = filter { !$0.isClosed }
        let oldest = openAccounts.min { first, second in first.id < second.id }
        return oldest?.currency ?? .standard
    }
}
