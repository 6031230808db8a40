import CoreDomain
import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct TrendScreenTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withBooks()
        try await app.run(
            "add",
            "Checking",
            "-8",
            "Deli",
            "--category=Out:Tea",
            "--date=2026-02-10"
        )
        try await app.run("transfer", "Checking", "Savings", "50", "--date=2026-02-11")
    }

    @Test func enterShowsTheTransactionsOfACell() async {
        await app.open()
        await app.press("T", .left)
        #expect(app.screen.contains("Total, February 2026: -8.00 USD"))

        await app.press(.enter)
        #expect(app.screen.contains("Deli"))
        #expect(!app.screen.contains("Transfer"))
        #expect(!app.screen.contains("Payroll"))
    }

    @Test func keysAndTheFormChooseAnotherTrend() async {
        await app.open()
        await app.press("T", "p", "r")
        #expect(app.screen.contains("2026-Q1"))
        #expect(app.screen.contains("Corner Shop"))

        await app.press("f")
        await app.fill("1026-01", "", "", "", "")
        #expect(app.screen.contains("100 years at most"))
    }

    @Test func theRangeMovesByAPeriod() async {
        await app.open()
        await app.press("T", "[")

        #expect(app.screen.contains("2026-01 to 2026-02"))
        #expect(app.screen.contains("Total, February 2026: -8.00 USD"))
    }

    @Test func eachCurrencyHasATrendOfItsOwn() async throws {
        try await app.run("open", "Yen", "--currency", "JPY")
        try await app.run("add", "Yen", "-500", "Ramen")
        await app.open()

        await app.press("T")
        #expect(app.screen.contains("-500 JPY"))
        await app.press(.tab)
        #expect(app.screen.contains("2,347.40 USD"))
    }

    @Test func theCursorStartsOnTheLatestPeriodAndStopsAtTheTotals() async throws {
        let reducer = app.makeContainer().trendReducer
        let store = TestStore<TrendReducer>(reducer, state: TrendState())
        let outcome = try await reducer.getTrend.execute(TrendRequest()).get()
        store.refresh()
        try await store.receive { state in
            state.outcome = outcome
            state.rows = ListState([outcome.trends[0].total] + outcome.trends[0].rows)
            state.column = 1
        }
        store.skip(TransactionsPane.loadID)

        store.send(.columnMoved(by: 5)) { $0.column = 2 }
        store.skip(TransactionsPane.loadID)
        store.send(.showTransactionsTapped)

        let first = try day("2026-02-01")
        let last = try day("2026-03-31")
        #expect(store.routes == [.register(.init(from: first, to: last, leavesOutTransfers: true))])
    }
}

struct TrendPreviews {
    @Test func trend() async throws {
        let full = try await yearOfBooks()
        var empty = TrendState()
        empty.receive(
            .success(TrendOutcome(request: full.request, periods: full.periods, trends: []))
        )

        try Preview.check(
            "trend",
            [
                Preview("empty", TrendView(state: TrendViewState(empty))),
                Preview("full", TrendView(state: TrendViewState(full))),
                Preview("failed", TrendView(state: TrendViewState(rows: .failed()))),
                Preview("wide", size: .wide, TrendView(state: TrendViewState(full))),
            ]
        )
    }

    private func yearOfBooks() async throws -> TrendState {
        let home = try await Household.withAccounts(.fake)
        var month = try Month("2025-04")
        for number in 1...12 {
            let date = month.first.description
            try await home.add("2400", on: date, category: "Salary")
            try await home.add("-\(300 + number * 9).10", on: date, category: "Food:Groceries")
            try await home.add("-\(number % 4 * 35).50", on: date, category: "Food:Dining")
            month = month.next
        }

        var state = TrendState()
        let getTrend = GetTrendUseCase(books: home.books, time: home.time)
        state.receive(await getTrend.execute(state.request))
        state.rows.move(Move(by: 3))
        state.transactions = .loaded([try SampleBooks().groceries])
        return state
    }
}
