import Testing

@testable import Accounts

struct CategoryStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func listsEveryCategoryInUse(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.rule("bus", "Travel")
        try await home.budget("Books", "20")

        let categories = try await home.usingPorts { try $0.categories.all() }

        #expect(categories == ["Books", "Food", "Home", "Travel"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func knowsEachPayeesLastCategory(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.add("-1", "Café")

        let payees = try await home.usingPorts { try $0.categories.payees() }

        #expect(payees.map(\.name) == ["Wages", "Market", "Café"])
        #expect(payees.map(\.category) == [nil, nil, "Food"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func renamesACategoryEverywhere(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.rule("deli", "Food")
        try await home.budget("Food", "20")

        try await home.usingPorts { try $0.categories.rename("Food", to: "Meals") }

        #expect(try await home.usingPorts { try $0.categories.all() } == ["Home", "Meals"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func aRenamedBudgetKeepsItsMonths(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        var budget = Budget(category: "Food", limit: dollars(2000), coversSubcategories: false)
        budget.set(dollars(5000), for: .only(try Month("2026-12")))
        try await home.usingPorts { [budget] in try $0.budgets.add(budget) }

        try await home.usingPorts { try $0.categories.rename("Food", to: "Meals") }

        budget.category = "Meals"
        #expect(try await home.usingPorts { try $0.budgets.all() } == [budget])
    }
}
