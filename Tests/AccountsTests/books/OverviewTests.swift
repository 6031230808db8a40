import TestSupport
import Testing

@testable import Accounts

struct OverviewTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func theReportNetsRefundsAndLeavesOutTransfersAndOtherMonths() async throws {
        try await addAMonthOfSpending()

        let march = try ReportRange(Month("2026-03"))
        let reports = try await GetReportUseCase(books: home.books).execute(march).get().reports

        #expect(reports.map(\.income.description) == ["0 JPY", "2,007.00 USD"])
        #expect(reports.map(\.spending.description) == ["300 JPY", "125.00 USD"])
        #expect(reports[1].spent.map(\.category) == ["Food", "Home", nil])
    }

    @Test func aBudgetCountsOnlyItsOwnMonthAndCurrency() async throws {
        try await addAMonthOfSpending()
        try await home.budget("food", "90")

        let budgets = try await ListBudgetsUseCase(books: home.books).execute(Month("2026-03"))
            .get()

        #expect(budgets.map(\.left) == [dollars(-1000)])
    }

    @Test func netWorthHasEveryMonthUpToThePresent() async throws {
        try await home.add("-100", on: "2025-12-31")
        try await home.add("40", to: "Cash", on: "2026-02-01")

        let points = try await netWorth()[0].points

        #expect(points.map(\.month.description) == ["2025-12", "2026-01", "2026-02", "2026-03"])
        #expect(points.map(\.amount.decimal) == ["900.00", "900.00", "940.00", "940.00"])
    }

    @Test func netWorthStartsWithTheCurrencyOfTheMostAccountsAndThenTheUsualOne() async throws {
        #expect(try await netWorth().map(\.currency.code) == ["USD", "JPY"])

        try await home.open("Euros", currency: "EUR")
        try await home.open("More euros", currency: "EUR")
        try await home.open("More yen", currency: "JPY")
        try await home.open("Spare yen", currency: "JPY")

        #expect(try await netWorth().map(\.currency.code) == ["JPY", "USD", "EUR"])
    }

    @Test func aMistypedYearDoesNotStretchNetWorth() async throws {
        try await home.add("-1", on: "0026-12-01", consent: .farDate)
        try await home.add("-1", on: "9999-12-01", consent: .farDate)

        let points = try await netWorth()[0].points

        #expect(points.map(\.month.description) == ["2026-03"])
        #expect(points.map(\.amount.decimal) == ["999.00"])
    }

    @Test func monthsStopAtTheEndsOfTheCalendar() throws {
        #expect(try Month("9999-12").last.description == "9999-12-31")
        #expect(try Month("0001-01").previous.description == "0001-01")
        #expect(try Month("2024-02").last.day == 29)
    }

    private func netWorth() async throws -> [NetWorth] {
        try await GetNetWorthUseCase(books: home.books, time: home.time).execute().get()
    }

    /// In March, Food nets to 100.00 USD and 300 JPY.
    private func addAMonthOfSpending() async throws {
        try await home.add("2000", category: "Salary")
        try await home.add("-80", on: "2026-03-31", category: "Food")
        try await home.add("10", on: "2026-03-01", category: "Food")
        try await home.add("-99", on: "2026-02-28", category: "Food")
        let market = try await home.add("-50")
        try await home.split(market.id, ["Food": "30", "Home": "20"])
        try await home.add("-5")
        try await home.add("7")
        try await home.add("-300", to: "Yen", category: "Food")
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "500"))
    }
}
