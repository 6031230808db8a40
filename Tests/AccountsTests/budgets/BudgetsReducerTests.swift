import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct BudgetsReducerTests {
    let groceries = Budget(category: "Groceries", limit: dollars(100_00))
    let app: TestApp<AccountsFeature>
    let store: TestStore<BudgetsReducer>

    /// The screen shows one budget, in March.
    init() async throws {
        app = try await .withBooks()
        try await app.run("budget", "set", "Groceries", "100")
        let state = BudgetsReducer.State(month: try Month("2026-03"))
        store = TestStore(app.makeContainer().budgetsReducer, state: state)

        let progress = BudgetProgress(
            budget: groceries,
            month: state.month,
            carried: dollars(0),
            spent: dollars(42_10)
        )
        store.refresh()
        try await store.receive { $0.budgets = ListState([progress]) }
        store.skip(TransactionsPane.loadID)
    }

    @Test func anotherMonthShowsItsOwnSpending() async throws {
        let february = try Month("2026-02")
        let unspent = BudgetProgress(
            budget: groceries,
            month: february,
            carried: dollars(0),
            spent: dollars(0)
        )

        store.send(.previousMonthTapped) { $0.month = february }

        try await store.receive { $0.budgets = ListState([unspent]) }
        try await store.receive(TransactionsPane.loadID) { $0.transactions = .loaded([]) }
    }

    @Test func theFormOpensEmptyOrOnTheSelectedBudget() {
        store.send(.addTapped)
        store.send(.editTapped)
        store.send(.addInFullTapped)
        store.send(.editInFullTapped)

        let march = store.state.month
        #expect(
            store.routes == [
                .budgetForm(nil, in: march, .short),
                .budgetForm(groceries, in: march, .short),
                .budgetForm(nil, in: march, .full),
                .budgetForm(groceries, in: march, .full),
            ]
        )
    }

    @Test func moneyMovesFromTheSelectedBudget() throws {
        store.send(.moveTapped)

        #expect(store.routes == [.moveForm(from: try #require(store.state.budgets.selected))])
    }

    @Test func removingSaysWhatWentAndLoadsAgain() async throws {
        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.budgets = ListState([]) }

        #expect(store.notices == ["Removed the budget for Groceries."])
    }
}
