/// Describes a change to the budgets.
enum BudgetAction: Equatable, Sendable {
    /// The amount is `nil` if it stayed as it was. `asOf` is the first month that was meant, or
    /// else the present one.
    case set(Budget, amount: Money?, for: BudgetMonths, asOf: Month)
    case moved(Money, from: String, to: String, in: Month)
    case removed([Budget])
}
