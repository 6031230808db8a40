/// What may be spent on a category each month.
struct Budget: Equatable, Sendable, Identifiable {
    /// A category has at most one budget in each currency.
    struct ID: Hashable, Sendable {
        let category: String
        let currency: Currency
    }

    let category: String
    let limit: Money

    var id: ID { ID(category: category, currency: currency) }
    var currency: Currency { limit.currency }
}

/// A budget, and what one month has spent of it.
struct BudgetProgress: Equatable, Sendable, Identifiable {
    let budget: Budget
    let spent: Money

    var id: Budget.ID { budget.id }

    /// What remains to be spent. It is negative once the budget is overspent.
    var left: Money {
        Money(budget.limit.minorUnits - spent.minorUnits, spent.currency)
    }
}

extension BudgetProgress {
    /// Finds what was spent of a budget among a month's totals.
    init(of budget: Budget, among totals: [CategoryTotal]) {
        let total = totals.first { total in
            total.category == budget.category && total.amount.currency == budget.currency
        }
        self.init(budget: budget, spent: total?.amount.negated ?? Money(0, budget.currency))
    }

    var isOverspent: Bool { left.minorUnits < 0 }
}
