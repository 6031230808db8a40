/// Describes a change to the budgets.
enum BudgetAction: Equatable, Sendable {
    case moved(Money, from: String, to: String, in: Month)
}
