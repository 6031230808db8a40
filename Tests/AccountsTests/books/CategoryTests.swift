import TestSupport
import Testing

@testable import Accounts

struct CategoryTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func aNewRuleFillsOnlyWhatHasNoCategory() async throws {
        try await home.add("-1", "CAFÉ ROMA 12")
        try await home.add("-1", "Café Roma", category: "Gifts")
        let teaAndCake = try await home.add("-2", "Café Roma")
        try await home.split(teaAndCake.id, ["Tea": "1", "Cake": "1"])
        try await home.add("-1", "Garage")

        let filled = try await home.rule("café", "Coffee")
        try await home.add("-1", "Le Café")

        #expect(filled == 1)
        #expect(try await home.rows().map(\.category) == ["Coffee", nil, nil, "Gifts", "Coffee"])
    }

    @Test func theLongestRuleWins() {
        let matcher = RuleMatcher([
            Rule(id: 1, text: "uber eats", category: "Food"),
            Rule(id: 2, text: "Uber", category: "Taxi"),
        ])

        #expect(matcher.category(for: "UBER EATS 12") == "Food")
        #expect(matcher.category(for: "uber trip") == "Taxi")
        #expect(matcher.category(for: "ube") == nil)
        #expect(matcher.category(for: "") == nil)
    }

    @Test func aProposedRuleLeavesOffTheBranchNumber() {
        #expect(Rule.text(toMatch: "TESCO STORES 3297") == "TESCO STORES")
        #expect(Rule.text(toMatch: "Deli #4") == "Deli")
        #expect(Rule.text(toMatch: "7-Eleven") == "7-Eleven")
    }

    @Test func renamingToAKnownCategoryMergesTheTwo() async throws {
        try await home.add("-1", category: "Food")
        let purchase = try await home.add("-2")
        try await home.split(purchase.id, ["Fod": "1", "Home": ""])
        try await home.rule("deli", "Fod")
        try await home.budget("Fod", "5")
        try await home.budget("Food", "9")

        let change = try await RenameCategoryUseCase(books: home.books).execute("fod", to: "FOOD")
            .get()

        let budgets = try await home.usingPorts { try $0.budgets.all() }
        #expect(change.summary == "Merged Fod into Food")
        #expect(try await home.usingPorts { try $0.categories.all() } == ["Food", "Home"])
        #expect(budgets == [Budget(category: "Food", limit: dollars(900))])
    }

    @Test func renamingCanChangeOnlyTheLetterCase() async throws {
        try await home.add("-1", category: "Home")

        let change = try await RenameCategoryUseCase(books: home.books).execute("home", to: "HOME")
            .get()

        #expect(change.summary == "Renamed Home to HOME")
        #expect(try await home.rows().map(\.category) == ["HOME"])
    }
}
