/// Why a budget could not be changed or worked out.
enum BudgetProblem: Equatable, Sendable {
    case monthTooFar(Month)
    case rolloverTooLong(from: Month, to: Month)

    /// Money would move from a category to itself.
    case sameCategory
    /// The category has no budget in this month to move money from.
    case noneInMonth(String, Month)
    /// The category has budgets in several currencies, and none was named.
    case severalCurrencies(String)
    /// The category's budget has less than was to be moved.
    case tooLittle(String, has: Money)
}
