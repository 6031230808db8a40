import CoreDomain

/// An account as the user typed it. In an edit, a part that is `nil` stays as it was.
struct AccountDraft: Equatable, Sendable {
    var name: String?
    var kind: Account.Kind?
    var opening: String?
}

/// A transaction as the user typed it. An amount stays text until its currency is known.
/// In an edit, a part that is `nil` stays as it was.
struct TransactionDraft: Equatable, Sendable {
    var account: String?
    var date: CalendarDay?
    var amount: String?
    var payee: String?
    /// Empty for none.
    var category: String?
    var note: String?
    var isCleared: Bool?
}

/// A transfer as the user typed it. Empty parts take their defaults.
struct TransferDraft: Equatable, Sendable {
    let from: String
    let to: String
    let amount: String
    var date: CalendarDay?
    /// What arrives, where the currencies differ.
    var received = ""
    var arrives: CalendarDay?
    var note = ""
}

/// One part of a split as the user typed it. An empty amount stands for the rest.
struct SplitDraft: Equatable, Sendable {
    let category: String
    let amount: String
}

/// A choice of transactions as the user typed it. Empty parts do not narrow it.
struct FilterDraft: Equatable, Sendable {
    var account: String?
    var from: CalendarDay?
    var to: CalendarDay?
    var search = ""
    var category = ""
    var onlyUncategorised = false
    var status: Transaction.Status?
}

/// A budget as the user typed it.
struct BudgetDraft: Equatable, Sendable {
    var category: String
    var amount: String
    /// With none, the budget is in the currency of the oldest open account.
    var currency: Currency?
}
