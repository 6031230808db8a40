import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct MonthReportReducerTests {
    let march: Month
    let app: TestApp<AccountsFeature>
    let store: TestStore<MonthReportReducer>

    /// The screen shows March: Salary, Groceries, and spending that has no category.
    init() async throws {
        march = try Month("2026-03")
        app = try await .withBooks()
        let reducer = app.makeContainer().monthReportReducer
        store = TestStore(reducer, state: MonthReportReducer.State(month: march))

        let reports = try await reducer.getReport.execute(march).get()
        store.refresh()
        try await store.receive { state in
            state.reports = reports
            state.lines = ListState(reports.flatMap(MonthReportLine.lines))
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
        store.send(.nextMonthTapped) { $0.month = march.next }

        try await store.receive { state in
            state.reports = []
            state.lines = ListState([])
        }
    }
}
