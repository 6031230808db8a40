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
