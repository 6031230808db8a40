import TestSupport
import Testing

@testable import Accounts

struct CategoryTests {
    let home: Household

    init() async throws { home = try await .withAccounts() }

    @Test func aNewRuleFillsOnlyWhatHasNoCategory() async throws {
        try await home.add("-1", "CAFÉ ROMA 12")
        try await home.add("-1", "Café Roma", category: "Gifts")
        try await home.split(home.add("-2", "Café Roma").id, ["Tea": "1", "Cake": "1"])
        try await home.add("-1", "Garage")
        #expect(try await home.rule("café", "Coffee") == 1)
        try await home.add("-1", "Le Café")
        #expect(try await home.rows().map(\.category) == ["Coffee", nil, nil, "Gifts", "Coffee"])
    }

    @Test func renamingToAKnownCategoryMergesTheTwo() async throws {
        try await home.add("-1", category: "Food")
        try await home.split(home.add("-2").id, ["Fod": "1", "Home": ""])
        try await home.rule("deli", "Fod")
        try await home.budget("Fod", "5")
        try await home.budget("Food", "9")
        let rename = RenameCategoryUseCase(books: home.books)
        #expect(try await rename.execute("fod", to: "FOOD").get().summary == "Merged Fod into Food")
        #expect(
            try await rename.execute("home", to: "HOME").get().summary == "Renamed Home to HOME"
        )
        #expect(
            try await home.repository.read { try $0.categories.all() }.get() == ["Food", "HOME"]
        )
        #expect(
            try await home.repository.read { try $0.budgets.all() }.get().map(\.limit) == [
                dollars(900)
            ]
        )
    }

    @Test func theLongestRuleWins() {
        let matcher = RuleMatcher([
            Rule(id: 1, text: "uber eats", category: "Food"),
            Rule(id: 2, text: "Uber", category: "Taxi"),
        ])
        #expect(
            ["UBER EATS 12", "uber trip", "ube", ""].map(matcher.category) == [
                "Food", "Taxi", nil, nil,
            ]
        )
        #expect(
            ["TESCO STORES 3297", "7-Eleven", "Deli #4"].map(Rule.text) == [
                "TESCO STORES", "7-Eleven", "Deli",
            ]
        )
    }

    @Test func theReportNetsRefundsAndLeavesOutTransfersAndOtherMonths() async throws {
        try await home.add("2000", category: "Salary")
        try await home.add("-80", on: "2026-03-31", category: "Food")
        try await home.add("10", on: "2026-03-01", category: "Food")
        try await home.add("-99", on: "2026-02-28", category: "Food")
        try await home.split(home.add("-50").id, ["Food": "30", "Home": "20"])
        try await home.add("-5")
        try await home.add("7")
        try await home.add("-300", to: "Yen", category: "Food")
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "500"))
        try await home.budget("food", "90")

        let reports = try await GetReportUseCase(books: home.books).execute(
            Month("2026-03")
        ).get()
        #expect(
            reports.map { "\($0.income), \($0.spending)" } == [
                "0 JPY, 300 JPY", "2,007.00 USD, 125.00 USD",
            ]
        )
        #expect(reports[1].spent.map(\.category) == ["Food", "Home", nil])
        let budgets = try await ListBudgetsUseCase(books: home.books).execute(
            Month("2026-03")
        ).get()
        #expect(budgets.map(\.left) == [dollars(-1000)])
    }

    @Test func netWorthHasEveryMonthUpToThePresent() async throws {
        try await home.add("-100", on: "2025-12-31")
        try await home.add("40", to: "Cash", on: "2026-02-01")
        let worth = try await GetNetWorthUseCase(books: home.books, time: home.time)
            .execute().get()
        #expect(worth.map(\.currency.code) == ["USD", "JPY"])
        #expect(
            worth[0].points.map { "\($0.month) \($0.amount.decimal)" } == [
                "2025-12 900.00", "2026-01 900.00", "2026-02 940.00", "2026-03 940.00",
            ]
        )
    }

    @Test func aMistypedYearDoesNotStretchNetWorth() async throws {
        for date in ["0026-12-01", "9999-12-01"] {
            try await home.add("-1", on: date, consent: .farDate)
        }
        let worth = try await GetNetWorthUseCase(books: home.books, time: home.time)
            .execute().get()
        #expect(worth[0].points.map { "\($0.month) \($0.amount.decimal)" } == ["2026-03 999.00"])
    }

    @Test func monthsStopAtTheEndsOfTheCalendar() throws {
        #expect(try Month("9999-12").last.description == "9999-12-31")
        #expect(try Month("0001-01").previous == Month("0001-01"))
        #expect(try Month("2024-02").last.day == 29)
    }
}
