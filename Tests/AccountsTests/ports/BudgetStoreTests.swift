import Testing

@testable import Accounts

struct BudgetStoreTests {
    let books = Budget(category: "books", limit: dollars(2000))
    let food = Budget(category: "Food", limit: dollars(40_000))
    let foodInYen: Budget

    init() throws {
        foodInYen = Budget(category: "Food", limit: Money(5000, try Currency("JPY")))
    }

    @Test(arguments: Household.Adapter.allCases)
    func listsBudgetsByCurrencyAndThenCategory(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            for budget in [food, foodInYen, books] {
                try ports.budgets.add(budget)
            }

            #expect(try ports.budgets.all() == [foodInYen, books, food])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func keepsWhatChangesByMonthUntilTheBudgetIsDeleted(adapter: Household.Adapter) async throws {
        let changes: [Month: Budget.MonthChange] = [
            try Month("2026-01"): .init(amountOnward: dollars(0), rollsOver: false),
            try Month("2026-02"): .init(amountOnce: dollars(-5), rollsOver: true),
        ]
        let changing = Budget(
            category: "Food",
            limit: dollars(0),
            changes: changes,
            coversSubcategories: false
        )
        try await Household(adapter).usingPorts { ports in
            try ports.budgets.add(foodInYen)
            try ports.budgets.add(changing)
            #expect(try ports.budgets.all() == [foodInYen, changing])

            try ports.budgets.delete(changing)
            try ports.budgets.add(food)
            #expect(try ports.budgets.all() == [foodInYen, food])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func deletesByCategoryAndCurrencyWhateverTheLimit(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            for budget in [food, foodInYen, books] {
                try ports.budgets.add(budget)
            }

            try ports.budgets.delete(Budget(category: "Food", limit: dollars(1)))

            #expect(try ports.budgets.all() == [foodInYen, books])
        }
    }
}
