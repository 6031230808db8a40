/// Works out what each budget has carried and spent.
///
///     let progress = try BudgetCalculator(budgets: budgets.all(), totals: totals)
///         .progress(in: month)
struct BudgetCalculator {
    /// A longer rollover comes from a mistyped year, and would be worked out month by month.
    static let mostRolloverYears = 100

    let budgets: [Budget]
    let totals: any TotalsQuery

    /// Every budget that applies in a month.
    func progress(in month: Month) throws -> [BudgetProgress] {
        let firstMonth = budgets.compactMap { $0.rolloverStart(asOf: month) }.min() ?? month
        guard month.first.year - firstMonth.first.year <= Self.mostRolloverYears else {
            throw AccountsError.budget(.rolloverTooLong(from: firstMonth, to: month))
        }

        var progress: [BudgetProgress] = []
        for current in firstMonth.months(through: month) {
            progress = try self.progress(in: current, after: progress)
            try checkSizes(of: progress)
        }
        return progress
    }

    private func progress(
        in month: Month,
        after monthBefore: [BudgetProgress]
    ) throws -> [BudgetProgress] {
        let applying = budgets.filter { $0.applies(in: month) }
        guard !applying.isEmpty else { return [] }

        let spent = spending(of: applying, among: try totals.byCategory(in: month))
        var carriable: [Budget.ID: Int] = [:]
        for before in monthBefore where before.rollsOver {
            carriable[before.id] = before.left.minorUnits
        }

        return applying.map { budget in
            let carried = budget.rollsOver(in: month) ? carriable[budget.id, default: 0] : 0
            return BudgetProgress(
                budget: budget,
                month: month,
                carried: Money(carried, budget.currency),
                spent: Money(spent[budget.id, default: 0], budget.currency)
            )
        }
    }

    /// Holds the budgets to the limit that the books have, so that no sum of them overflows.
    private func checkSizes(of progress: [BudgetProgress]) throws(AccountsError) {
        let amounts = progress.map(\.budgeted) + progress.map(\.carried)
        let size = amounts.map { Int128($0.minorUnits.magnitude) }.reduce(0, +)
        guard size < Money.booksLimit else { throw .tooLarge }
    }

    /// Each total counts for one budget at most, so that no money is spent twice: its category's
    /// own, or else the nearest one above that covers subcategories.
    private func spending(of budgets: [Budget], among totals: [CategoryTotal]) -> [Budget.ID: Int] {
        let ids = Set(budgets.map(\.id))
        let deepestFirst = budgets.filter(\.coversSubcategories)
            .map { budget in (id: budget.id, path: CategoryPath(budget.category)) }
            .sorted { first, second in first.path.levels.count > second.path.levels.count }

        var spent: [Budget.ID: Int] = [:]
        for total in totals {
            guard let category = total.category else { continue }
            let id = Budget.ID(category: category, currency: total.amount.currency)
            if ids.contains(id) {
                spent[id, default: 0] -= total.amount.minorUnits
                continue
            }
            let path = CategoryPath(category)
            let parent = deepestFirst.first { candidate in
                candidate.id.currency == id.currency && path.isWithin(candidate.path)
            }
            if let parent {
                spent[parent.id, default: 0] -= total.amount.minorUnits
            }
        }
        return spent
    }
}
