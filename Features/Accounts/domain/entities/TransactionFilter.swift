import CoreDomain

/// Says which transactions are wanted. Each part that is set narrows the choice.
///
///     TransactionFilter(accountID: checking.id, search: "corner 12.50")
struct TransactionFilter: Equatable, Sendable {
    /// The most characters in a search. Each word costs a pass over the books, and SQLite limits
    /// the size of a query, so a longer search is refused.
    static let longestSearch = 200

    var accountID: Account.ID?
    var from: CalendarDay?
    var to: CalendarDay?
    /// Each word must stand in the payee, the bank's text, the note, a category or a tag, or be
    /// the amount.
    var search = ""
    /// The category as the books spell it. A split matches by any of its parts.
    var category: String?
    /// Categories that count as `category` too.
    var subcategories: [String] = []
    var onlyUncategorised = false
    var statuses = Transaction.Status.allCases
    /// A transaction must have all of these, as the books spell them.
    var tags: [String] = []
    var onlyUntagged = false
    /// The whole payee, letter for letter.
    var payee: String?
    var currency: Currency?
    var leavesOutTransfers = false

    /// Whether no row is left out between the first and the last, so that a running balance
    /// adds up.
    var narrowsOnlyByAccountAndDate: Bool {
        self == TransactionFilter(accountID: accountID, from: from, to: to)
    }
}
