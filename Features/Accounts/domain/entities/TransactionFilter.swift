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
    /// Each word must stand in the payee, the bank's text, the note or a category, or be the
    /// amount.
    var search = ""
    /// The category as the books spell it. A split matches by any of its parts.
    var category: String?
    var onlyUncategorised = false
    var statuses = Transaction.Status.allCases

    /// Whether no row is left out between the first and the last, so that a running balance
    /// adds up.
    var narrowsOnlyByAccountAndDate: Bool {
        self == TransactionFilter(accountID: accountID, from: from, to: to)
    }
}

extension TransactionFilter {
    /// The filter that the user typed, with its account and category as the books have them.
    init(_ draft: FilterDraft, account: Account?, category: String?) throws(AccountsError) {
        guard draft.search.count <= Self.longestSearch else { throw .searchTooLong }
        self.init(
            accountID: account?.id,
            from: draft.from,
            to: draft.to,
            search: draft.search,
            category: category,
            onlyUncategorised: draft.onlyUncategorised
        )
        if let status = draft.status {
            statuses = [status]
        }
    }
}
