import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct TrendTests {
    let home: Household

    init() async throws {
        home = try await Household.withAccounts()
    }

    @Test func categoriesRollUpAtEveryLevel() async throws {
        try await spend("-1", on: "2026-02-01", "Food")
        try await spend("-20", on: "2026-02-02", "Food:Out:Lunch")
        try await spend("-300", on: "2026-03-01", "food: Groceries")
        try await spend("-4", on: "2026-03-01", "Foodstuff")
        try await spend("50", on: "2026-03-01", "Pay")

        #expect(
            try await lines(TrendRequest()) == [
                "Pay 0.00 50.00",
                "Food -21.00 -300.00",
                "  Groceries 0.00 -300.00",
                "  Out -20.00 0.00",
                "    Lunch -20.00 0.00",
                "  (other) -1.00 0.00",
                "Foodstuff 0.00 -4.00",
                "Total -21.00 -254.00",
            ]
        )
        #expect(
            try await lines(TrendRequest(category: "food:out")) == [
                "Food:Out -20.00 0.00", "  Lunch -20.00 0.00", "Total -20.00 0.00",
            ]
        )
    }

    @Test func aTransactionWithTwoTagsCountsOnceInTheTotal() async throws {
        let both = try await home.add("-10")
        try await home.edit(both.id, TransactionDraft(addedTags: ["a", "b"]))
        try await home.add("-1")

        let request = TrendRequest(grouping: .tag)
        #expect(
            try await lines(request) == ["a -10.00", "b -10.00", "(no tag) -1.00", "Total -11.00"]
        )
        #expect(try await outcome(request).trends.map(\.hasOverlap) == [true])
    }

    @Test func quartersAreTheCalendarsAndAreCutAtTheEndsOfTheRange() async throws {
        for date in ["2025-10-31", "2025-11-01", "2025-12-31", "2026-01-01", "2026-02-01"] {
            try await home.add("-1", on: date)
        }
        let request = try TrendRequest(from: Month("2025-11"), to: Month("2026-01"), step: .quarter)

        #expect(try await outcome(request).periods.map(\.label) == ["2025-Q4", "2026-Q1"])
        #expect(try await lines(request).last == "Total -2.00 -1.00")
    }

    @Test func aConvertedFigureIsRoundedOnce() async throws {
        try await home.add("-1", to: "Yen", on: "2026-02-20", category: "Tea")
        try await home.add("-1", to: "Yen", on: "2026-03-01", category: "Rice")
        try await home.add("-1", to: "Yen", on: "2026-03-02", category: "Rice")
        let request = TrendRequest(currency: .standard)
        await #expect(throws: AccountsError.self) { try await outcome(request) }

        let rate = try ExchangeRate(
            from: Currency("JPY"),
            to: .standard,
            value: RateValue(typed: "0.0065"),
            date: day("2026-02-20"),
            source: .manual
        )
        try await home.usingPorts { try $0.rates.add([rate]) }

        let year = try ReportRange(year: "2026")
        let report = try await GetReportUseCase(books: home.books).execute(year, in: .standard)
            .get()
        #expect(
            try await lines(request) == ["Rice 0.00 -0.01", "Tea -0.01 0.00", "Total -0.01 -0.01"]
        )
        #expect(try await outcome(request).trends.map(\.total.total) == [dollars(-2)])
        #expect(report.reports.map(\.spending) == [dollars(2)])
    }

    @Test(arguments: [(-5, 2, -3), (5, 2, 3), (4, 3, 1), (-5, 3, -2)])
    func anAverageRoundsAHalfAwayFromZero(total: Int, count: Int, average: Int) {
        #expect(dollars(total).divided(by: count) == dollars(average))
    }

    /// The register's filter and the trend's query are separate pieces of SQL, which must agree.
    @Test(arguments: TrendRequest.Grouping.allCases, ["", "Food", "uncategorised"])
    func everyCellIsTheSumOfItsTransactions(
        grouping: TrendRequest.Grouping,
        category: String
    ) async throws {
        try await addRandomTransactions()
        let request = TrendRequest(step: .quarter, grouping: grouping, category: category)
        let outcome = try await outcome(request)
        #expect(outcome.trends.count == 2)

        for trend in outcome.trends {
            for row in trend.rows + [trend.total] {
                let periods: [TrendPeriod?] = outcome.periods + [nil]
                for (period, amount) in zip(periods, row.amounts + [row.total]) {
                    let filter = outcome.filter(for: row, of: trend, in: period)
                    #expect(try await sum(behind: filter) == amount.minorUnits, "\(filter)")
                }
            }
            if !trend.hasOverlap {
                let parts = trend.rows.filter { !$0.isSubtotal }.map(\.total)
                #expect(Money.totals(of: parts) == [trend.total.total])
            }
        }
    }

    private func addRandomTransactions() async throws {
        var random = SeededGenerator(seed: 7)
        let categories = [nil, "Food", "Food:Out", "Food:Out:Tea", "Rent"]
        for number in 0..<30 {
            let added = try await home.add(
                String(random.number(in: -90...30)),
                random.pick(["Shop", "shop", "Café"]),
                to: ["Bank", "Cash", "Yen"][number % 3],
                on: random.pick(["2025-12-31", "2026-01-01", "2026-03-14"]),
                category: categories[number % categories.count],
                consent: .newCategory
            )
            let tags = random.pick([[], ["a"], ["a", "b"]])
            try await home.edit(added.id, TransactionDraft(addedTags: tags))
        }
        try await home.split(home.add("-30").id, ["Food:Out": "10", "Rent": "20"])
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "9"))
    }

    /// A split counts by the parts that the filter asks for.
    private func sum(behind filter: FilterDraft) async throws -> Int {
        let amounts = try await home.rows(filter).flatMap { row -> [Money] in
            #expect(row.counterpart == nil)
            guard !filter.category.isEmpty else { return [row.amount] }
            let parts = row.categorisedParts.filter { part in
                filter.includesSubcategories
                    ? CategoryPath(part.category).isWithin(CategoryPath(filter.category))
                    : part.category == filter.category
            }
            return parts.map(\.amount)
        }
        return amounts.map(\.minorUnits).reduce(0, +)
    }

    private func spend(_ amount: String, on date: String, _ category: String) async throws {
        try await home.add(amount, on: date, category: category, consent: .newCategory)
    }

    private func outcome(_ request: TrendRequest) async throws -> TrendOutcome {
        try await GetTrendUseCase(books: home.books, time: home.time).execute(request).get()
    }

    private func lines(_ request: TrendRequest) async throws -> [String] {
        let outcome = try await outcome(request)
        return outcome.trends.flatMap { $0.rows + [$0.total] }.map { row in
            ([outcome.indentedTitle(of: row)] + row.amounts.map(\.decimal)).joined(separator: " ")
        }
    }
}
