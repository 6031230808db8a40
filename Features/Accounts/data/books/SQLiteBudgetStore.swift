import CoreDatabase

/// Keeps budgets in the `budgets` table.
struct SQLiteBudgetStore: BudgetStore {
    let connection: Connection

    func all() throws -> [Budget] {
        try connection.rows(
            "SELECT * FROM budgets ORDER BY currency, category COLLATE NOCASE"
        ) { row in
            try Budget(category: row["category"], limit: Money(row["amount"], row["currency"]))
        }
    }

    func add(_ budget: Budget) throws {
        try connection.execute(
            """
            INSERT INTO budgets (category, currency, amount)
            VALUES (\(budget.category), \(budget.currency), \(budget.limit.minorUnits))
            """
        )
    }

    func delete(_ budget: Budget) throws {
        try connection.execute(
            """
            DELETE FROM budgets
            WHERE category = \(budget.category) AND currency = \(budget.currency)
            """
        )
    }
}
