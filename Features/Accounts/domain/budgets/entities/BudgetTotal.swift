/// Where all the budgets of one currency stand together.
struct BudgetTotal: Equatable, Sendable {
    let available: Money
    let spent: Money

    var left: Money { Money(available.minorUnits - spent.minorUnits, spent.currency) }

    /// One total for each currency, in order of their codes. `BudgetCalculator` has made sure
    /// that the sums cannot overflow.
    static func totals(of progress: [BudgetProgress]) -> [BudgetTotal] {
        let available = Money.totals(of: progress.map(\.available))
        let spent = Money.totals(of: progress.map(\.spent))
        return zip(available, spent).map(BudgetTotal.init)
    }
}
