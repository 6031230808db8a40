import CoreDomain

/// An account as the user typed it. In an edit, a part that is `nil` stays as it was.
struct AccountDraft: Equatable, Sendable {
    var name: String?
    var kind: Account.Kind?
    var opening: String?
}

/// A transaction as the user typed it. In an edit, a part that is `nil` stays as it was.
///
///     TransactionDraft(account: "Checking", amount: "-12.50", payee: "Corner Shop")
struct TransactionDraft: Equatable, Sendable {
    var account: String?
    var date: CalendarDay?
    /// An amount stays text until the account, and so its currency, is known.
    var amount: String?
    var payee: String?
    /// Empty text stands for no category.
    var category: String?
    var note: String?
    var isCleared: Bool?
    var addedTags: [String] = []
    var removedTags: [String] = []
}

/// A transfer as the user typed it.
struct TransferDraft: Equatable, Sendable {
    /// The name of the account that the money leaves.
    let from: String
    /// The name of the account that the money goes to.
    let to: String
    let amount: String
    /// With no date, the money leaves today.
    var date: CalendarDay?
    /// The amount that arrives, which is needed only where the currencies differ.
    var received = ""
    /// With no date, the money arrives on the day that it leaves.
    var arrives: CalendarDay?
    var note = ""
}

/// One part of a split as the user typed it.
struct SplitDraft: Equatable, Sendable {
    let category: String
    /// Empty text stands for whatever the other parts leave.
    let amount: String
}

/// The end of a bank statement as the user typed it.
struct ClosingDraft: Equatable, Sendable {
    let account: String
    let date: CalendarDay
    let balance: String
}

/// A choice of transactions as the user typed it. A part that is empty does not narrow it.
struct FilterDraft: Equatable, Sendable {
    var account: String?
    var from: CalendarDay?
    var to: CalendarDay?
    var search = ""
    var category = ""
    var onlyUncategorised = false
    var status: Transaction.Status?
    /// Whether "Food" also finds "Food:Groceries".
    var includesSubcategories = false
    var tags: [String] = []
    var onlyUntagged = false
    /// The whole payee, letter for letter.
    var payee: String?
    var currency: Currency?
    var leavesOutTransfers = false
}

extension FilterDraft {
    /// Finds the transactions behind a month's total. With no category, it finds those with none.
    init(category: String?, in month: Month) {
        self.init(
            from: month.first,
            to: month.last,
            category: category ?? "",
            onlyUncategorised: category == nil
        )
    }
}
