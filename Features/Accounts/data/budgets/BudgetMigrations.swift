import CoreDatabase

/// The schema changes for budgets that came after `create-books`.
enum BudgetMigrations {
    static let all = [createBudgetMonths]

    static let undoableTables = ["budget_months"]

    /// A row says what changes for a budget in one month, and has NULL for what does not:
    /// its amount from then on, its amount in that month alone, and whether it rolls over from
    /// then on. Until the first change `budgets.amount` holds, where zero means no budget.
    ///
    /// A budget of release 1.0.0 counted only its own category, and the default keeps it so.
    private static let createBudgetMonths = Migration(
        "create-budget-months",
        """
        CREATE TABLE budget_months (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            budget_id INTEGER NOT NULL,
            first_day TEXT NOT NULL,
            amount_onward INTEGER,
            amount_once INTEGER,
            rolls_over INTEGER
        ) STRICT;
        CREATE INDEX budget_months_by_budget ON budget_months (budget_id);
        ALTER TABLE budgets ADD COLUMN covers_subcategories INTEGER NOT NULL DEFAULT 0;
        """
    )
}
