/// A budget in the JSON export.
struct BudgetDTO: Codable {
    /// What changes in one month.
    struct MonthChange: Codable {
        let month: String
        let amountOnward: String?
        let amountOnce: String?
        let rollover: Bool?
    }

    let category: String
    let amount: String
    let currency: String
    /// A budget of release 1.0.0 has no such key, and counted only its own category.
    let subcategories: Bool?
    let months: [MonthChange]?

    init(_ budget: Budget) {
        category = budget.category
        amount = budget.limit.decimal
        currency = budget.currency.code
        subcategories = budget.coversSubcategories

        let oldestFirst = budget.changes.sorted { first, second in first.key < second.key }
        months = oldestFirst.map { month, change in
            MonthChange(
                month: month.description,
                amountOnward: change.amountOnward?.decimal,
                amountOnce: change.amountOnce?.decimal,
                rollover: change.rollsOver
            )
        }
    }

    func budget() throws -> Budget {
        var budget = try Budget(category: Name.category(category), limit: usualAmount(amount))
        budget.coversSubcategories = subcategories ?? false
        for change in months ?? [] {
            budget.changes[try Month(change.month)] = try Budget.MonthChange(
                amountOnward: change.amountOnward.map(usualAmount),
                amountOnce: change.amountOnce.map { try Money(decimal: $0, budget.currency) },
                rollsOver: change.rollover
            )
        }
        return budget
    }

    /// Only the amount of a single month can be negative.
    private func usualAmount(_ text: String) throws -> Money {
        let money = try Money(decimal: text, Currency(currency))
        try ArchiveDTO.require(that: money.minorUnits >= 0)
        return money
    }
}
