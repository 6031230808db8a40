import CorePresentation

/// The report of the `budget list` command.
extension Report {
    init(_ budgets: [BudgetProgress], in month: Month) {
        self.init(Self.table(of: budgets, in: month), json: budgets.json)
    }

    /// The column of what was carried is there only if a budget rolls over.
    private static func table(of budgets: [BudgetProgress], in month: Month) -> String {
        let rows = budgets.map(BudgetRow.init)
        guard budgets.contains(where: \.rollsOver) else {
            let command = Command.mention("budget set CATEGORY AMOUNT")
            return TextTable("Category", .right("Spent"), .right("Budget"), .right("Left")).text(
                rows.map { row in [row.category, row.spent, row.budgeted, row.left] },
                empty: "There are no budgets for \(month.title). \(command) sets one."
            )
        }

        let table = TextTable(
            "Category",
            .right("Spent"),
            .right("Budget"),
            .right("Carried"),
            .right("Left")
        )
        return table.text(
            rows.map { row in [row.category, row.spent, row.budgeted, row.carried, row.left] }
        )
    }
}

/// What `budget set` prints as JSON: the amount of the months that it was given.
struct BudgetAsSet: JSONConvertible, Sendable {
    let budget: Budget
    let months: BudgetMonths

    var json: JSON {
        let nothing = Money(0, budget.currency)
        let amount = months.first.map { budget.amount(in: $0) ?? nothing } ?? budget.limit
        return ["category": budget.category, "currency": budget.currency.code, "budget": amount]
    }
}

extension Budget: JSONConvertible {
    var json: JSON { ["category": category, "currency": currency.code, "budget": limit] }
}

extension BudgetProgress: JSONConvertible {
    var json: JSON {
        [
            "category": budget.category,
            "currency": budget.currency.code,
            "budget": budgeted,
            "carried": carried,
            "spent": spent,
            "left": left,
            "rollover": rollsOver,
        ]
    }
}
