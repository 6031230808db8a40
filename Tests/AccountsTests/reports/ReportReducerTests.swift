import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ReportReducerTests {
    let march: Month
    let app: TestApp<AccountsFeature>
    let store: TestStore<ReportReducer>

    /// The screen shows March: Salary, Groceries, and spending that has no category.
    init() async throws {
        march = try Month("2026-03")
        app = try await .withBooks()
        let reducer = app.makeContainer().reportReducer
        store = TestStore(reducer, state: ReportReducer.State(range: ReportRange(march)))

        let outcome = try await reducer.getReport.execute(ReportRange(march)).get()
        store.refresh()
        try await store.receive { state in
            state.outcome = outcome
            state.lines = ListState(outcome.reports.flatMap(ReportLine.lines))
        }
        store.skip(TransactionsPane.loadID)
    }

    @Test func incomeComesBeforeSpending() {
        let names = store.state.lines.items.map(\.total.name)

        #expect(names == ["Salary", "Groceries", "Uncategorised"])
    }

    @Test func aCategoryLeadsToItsTransactionsAndCanBeRenamed() {
        let filter = FilterDraft(from: march.first, to: march.last, category: "Salary")

        store.send(.showTransactionsTapped)
        store.send(.renameTapped)

        #expect(store.routes == [.register(filter), .renameCategory("Salary")])
    }

    @Test func whatHasNoCategoryCanBeShownButNotRenamed() {
        let filter = FilterDraft(from: march.first, to: march.last, onlyUncategorised: true)
        store.send(.list(.moved(Move(by: 2)))) { $0.lines.move(Move(by: 2)) }
        store.skip(TransactionsPane.loadID)

        store.send(.showTransactionsTapped)
        store.send(.renameTapped)

        #expect(store.routes == [.register(filter)])
    }

    @Test func anotherMonthLoadsItsOwnReport() async throws {
        store.send(.nextTapped) { $0.range = ReportRange(march.next) }

        try await store.receive { state in
            state.outcome = ReportOutcome()
            state.lines = ListState([])
        }
    }
}
