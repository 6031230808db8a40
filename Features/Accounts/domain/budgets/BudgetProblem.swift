/// Why a budget could not be changed.
enum BudgetProblem: Equatable, Sendable {
    /// Money would move from a category to itself.
    case sameCategory
}
