/// A budget as its screen and the `budget list` command show it.
struct BudgetRow {
    let category: String
    let spent: String
    let budgeted: String
    /// It is empty for a budget that does not roll over.
    let carried: String
    let left: String
    /// The part of the budget and what was carried that is spent. It is 1 once that is overspent.
    let fractionSpent: Double
    let isOverspent: Bool
    /// What sets the budget apart from one amount in every month.
    let particulars: String

    init(_ progress: BudgetProgress) {
        category = progress.budget.category
        spent = progress.spent.grouped
        budgeted = progress.budgeted.grouped
        carried = progress.rollsOver ? progress.carried.grouped : ""
        left = progress.left.description
        isOverspent = progress.isOverspent
        fractionSpent = isOverspent ? 1 : progress.spent.fraction(of: progress.available)
        particulars = Self.particulars(of: progress.budget, in: progress.month)
    }

    var copyText: String { [category, spent, budgeted].tabSeparated }

    private static func particulars(of budget: Budget, in month: Month) -> String {
        var sentences: [String] = []
        if budget.monthsSharingAmount(of: month) == .only(month) {
            sentences.append("This month has an amount of its own.")
        }
        if let start = budget.rolloverStart(asOf: month) {
            sentences.append("It rolls over since \(start.title).")
        }
        return sentences.isEmpty ? "" : "\(budget.category): \(sentences.joined(separator: " "))"
    }
}
