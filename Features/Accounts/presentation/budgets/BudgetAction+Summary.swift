extension BudgetAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .set(let budget, let amount?, let months, let month):
            "Set the budget for \(budget.category) to \(amount) \(months.wording)"
                + Self.rollover(of: budget, asOf: month)
                + Self.exceptions(of: budget, to: months)
        case .set(let budget, nil, _, let month):
            "Edited the budget for \(budget.category)" + Self.rollover(of: budget, asOf: month)
        case .moved(let amount, let source, let target, let month):
            "Moved \(amount) from \(source) to \(target) in \(month.title)"
        case .removed(let budgets) where Set(budgets.map(\.category)).count == 1:
            "Removed the budget for \(budgets[0].category)"
        case .removed(let budgets):
            "Removed \(budgets.count) budgets"
        }
    }

    private static func rollover(of budget: Budget, asOf month: Month) -> String {
        budget.rolloverStart(asOf: month).map { ", rolling over since \($0.title)" } ?? ""
    }

    /// Tells of the months that the new amount did not reach.
    private static func exceptions(of budget: Budget, to months: BudgetMonths) -> String {
        let kept = budget.monthsWithOwnAmount.filter(months.contains)
        guard let first = kept.first, months != .only(first) else { return "" }
        return kept.count == 1
            ? " (\(first.title) keeps its own amount)"
            : " (\(kept.count) months keep their own amounts)"
    }
}

extension BudgetMonths {
    /// Follows an amount.
    fileprivate var wording: String {
        switch self {
        case .every: "a month"
        case .only(let month): "in \(month.title)"
        case .from(let month): "a month from \(month.title)"
        }
    }
}
