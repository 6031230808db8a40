import CoreDatabase

/// Keeps budgets in the `budgets` table, and what changes for them in `budget_months`.
struct SQLiteBudgetStore: BudgetStore {
    let connection: Connection

    func all() throws -> [Budget] {
        try connection.rows(
            "SELECT * FROM budgets ORDER BY currency, category COLLATE NOCASE"
        ) { row in
            let currency: Currency = try row["currency"]
            return try Budget(
                category: row["category"],
                limit: Money(row["amount"], currency),
                changes: changes(ofBudget: row["id"], in: currency),
                coversSubcategories: row["covers_subcategories"]
            )
        }
    }

    func add(_ budget: Budget) throws {
        try connection.execute(
            """
            INSERT INTO budgets (category, currency, amount, covers_subcategories)
            VALUES (
                \(budget.category), \(budget.currency), \(budget.limit.minorUnits),
                \(budget.coversSubcategories)
            )
            """
        )
        for (month, change) in budget.changes {
            try connection.execute(
                """
                INSERT INTO budget_months
                    (budget_id, first_day, amount_onward, amount_once, rolls_over)
                SELECT
                    id, \(month.first), \(change.amountOnward?.minorUnits),
                    \(change.amountOnce?.minorUnits), \(change.rollsOver)
                FROM budgets WHERE \(sql: condition(for: budget))
                """
            )
        }
    }

    func delete(_ budget: Budget) throws {
        try connection.execute(
            """
            DELETE FROM budget_months
            WHERE budget_id IN (SELECT id FROM budgets WHERE \(sql: condition(for: budget)))
            """
        )
        try connection.execute("DELETE FROM budgets WHERE \(sql: condition(for: budget))")
    }

    private func condition(for budget: Budget) -> SQL {
        "category = \(budget.category) AND currency = \(budget.currency)"
    }

    private func changes(
        ofBudget id: Int,
        in currency: Currency
    ) throws -> [Month: Budget.MonthChange] {
        let changes: [(Month, Budget.MonthChange)] = try connection.rows(
            "SELECT * FROM budget_months WHERE budget_id = \(id)"
        ) { row in
            let onward: Int? = try row["amount_onward"]
            let once: Int? = try row["amount_once"]
            let change = Budget.MonthChange(
                amountOnward: onward.map { Money($0, currency) },
                amountOnce: once.map { Money($0, currency) },
                rollsOver: try row["rolls_over"]
            )
            return (Month(of: try row["first_day"]), change)
        }
        return Dictionary(changes) { first, _ in first }
    }
}
