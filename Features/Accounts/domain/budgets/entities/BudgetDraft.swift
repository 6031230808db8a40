/// A budget as the user typed it. A part that is `nil` stays as it is.
struct BudgetDraft: Equatable, Sendable {
    var category: String
    var amount: String?
    /// With no currency, the budget is in that of the oldest open account.
    var currency: Currency?
    var months = BudgetMonths.every
    var rollsOver: Bool?
    var coversSubcategories: Bool?
}

/// A move between two budgets, as the user typed it.
struct BudgetMoveDraft: Equatable, Sendable {
    var from: String
    var to: String
    var amount: String
    var month: Month
    /// It is needed only where the money's category has budgets in several currencies.
    var currency: Currency?
}
