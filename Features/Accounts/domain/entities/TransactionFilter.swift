import CoreDomain

/// Which transactions are wanted. Each part that is set narrows the choice.
struct TransactionFilter: Equatable, Sendable {
    var accountID: Int?
    var from: CalendarDay?
    var to: CalendarDay?
    /// Each word must stand in the payee, note or a category, or be the amount.
    var search = ""
    /// As the books spell it. A split matches by any of its parts.
    var category: String?
    var onlyUncategorised = false
    var statuses = Transaction.Status.allCases
}
