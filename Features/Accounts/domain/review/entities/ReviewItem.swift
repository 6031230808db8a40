import CoreDomain

/// One thing that is left to do after an import.
enum ReviewItem: Equatable, Sendable, Identifiable {
    case payee(PayeeGroup)
    case transfer(TransferProposal)
    case balance(ClosingCheck)

    enum ID: Hashable, Sendable {
        case payee(Transaction.ID)
        case transfer(Transaction.ID)
        case balance(Account.ID)
    }

    var id: ID {
        switch self {
        case .payee(let group): .payee(group.latest.id)
        case .transfer(let proposal): .transfer(proposal.transfer.id)
        case .balance(let check): .balance(check.account.id)
        }
    }

    var payeeGroup: PayeeGroup? {
        guard case .payee(let group) = self else { return nil }
        return group
    }

    /// Whether it proposes something that the user can say yes to.
    var isAcceptable: Bool {
        switch self {
        case .payee(let group): group.suggestion != nil
        case .transfer: true
        case .balance(let check): check.difference.minorUnits == 0
        }
    }

    /// Whether it is a category or a transfer that the books are sure of.
    var isConfident: Bool {
        switch self {
        case .payee(let group): group.suggestion?.isConfident == true
        case .transfer(let proposal): proposal.isConfident
        case .balance: false
        }
    }

    /// Whether it is a balance that a statement confirms.
    var agreesWithStatement: Bool {
        guard case .balance(let check) = self else { return false }
        return check.statement == check.cleared
    }
}

/// The transactions of one payee that have no category, and the same suggestion.
struct PayeeGroup: Equatable, Sendable {
    /// It stands for the group.
    let latest: PayeeRow
    /// The newest comes first.
    var rows: [PayeeRow]
    let currency: Currency
    var suggestion: CategorySuggestion?

    var total: Money {
        Money(rows.reduce(0) { sum, row in sum + row.amount }, currency)
    }
}

/// A likely transfer, with what the books make of it.
struct TransferProposal: Equatable, Sendable {
    let transfer: LikelyTransfer
    /// Whether the user has paired rows like both sides before.
    let isConfident: Bool
}

/// An account's cleared balance on a day, ready to be reconciled.
struct ClosingCheck: Equatable, Sendable {
    let account: Account
    let date: CalendarDay
    /// The closing balance of the imported statement, if it gave one.
    let statement: Money?
    /// What the cleared and the reconciled transactions come to.
    let cleared: Money
    /// How many transactions reconciling would lock.
    let rowCount: Int

    /// The balance to reconcile at.
    var balance: Money { statement ?? cleared }

    /// How much more the statement shows than the books.
    var difference: Money { Money(balance.minorUnits - cleared.minorUnits, account.currency) }

    var draft: ClosingDraft {
        ClosingDraft(account: account.name, date: date, balance: balance.decimal)
    }
}
