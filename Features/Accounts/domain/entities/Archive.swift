/// Everything in the books, as an export needs it.
struct Archive: Equatable, Sendable {
    enum Format: String, CaseIterable, Sendable {
        case csv, json, journal
    }

    let accounts: [Account]
    /// Oldest first.
    let transactions: [Transaction]
    let rules: [Rule]
    let budgets: [Budget]
}
