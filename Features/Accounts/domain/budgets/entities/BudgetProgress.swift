/// Where a budget stands in one month.
struct BudgetProgress: Equatable, Sendable, Identifiable {
    let budget: Budget
    let month: Month
    /// What the month before left. It is negative if that month overspent.
    let carried: Money
    let spent: Money

    var id: Budget.ID { budget.id }

    /// The month's own amount.
    var budgeted: Money { budget.amount(in: month) ?? Money(0, budget.currency) }

    /// What the month has to spend in all.
    var available: Money { Money(budgeted.minorUnits + carried.minorUnits, budget.currency) }

    /// What remains to be spent. It is negative once the budget is overspent.
    var left: Money { Money(available.minorUnits - spent.minorUnits, budget.currency) }

    var isOverspent: Bool { left.minorUnits < 0 }
    var rollsOver: Bool { budget.rollsOver(in: month) }
}
