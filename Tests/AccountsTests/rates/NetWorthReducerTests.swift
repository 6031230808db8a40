import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct NetWorthReducerTests {
    let app: TestApp<AccountsFeature>
    let reducer: NetWorthReducer
    let store: TestStore<NetWorthReducer>

    init() async throws {
        app = try await .withBooks()
        reducer = app.makeContainer().netWorthReducer
        store = TestStore(reducer, state: NetWorthReducer.State())
    }

    @Test func goesRoundTheCurrenciesWithTheNewestMonthFirst() async throws {
        try await app.run("add", "Savings", "900", "Gift", "--date", "2026-01-31")
        try await app.run("open", "Euro", "--currency", "EUR")
        let histories = try await reducer.getNetWorth.execute().get()
        let dollarPoints = ListState(histories[0].points.reversed())
        let euroPoints = ListState(histories[1].points.reversed())

        store.refresh()
        try await store.receive { state in
            state.histories = histories
            state.points = dollarPoints
        }
        #expect(store.state.points.selected?.month.description == "2026-03")

        store.send(.nextCurrencyTapped) { state in
            state.shownIndex = 1
            state.points = euroPoints
        }
        store.send(.nextCurrencyTapped) { state in
            state.shownIndex = 0
            state.points = dollarPoints
        }
    }

    @Test func aChosenCurrencyHoldsUntilTheNextIsAskedFor() async throws {
        try await app.run("rate", "set", "EUR", "USD", "2")
        let converted = try await reducer.convertNetWorth.execute(into: .euro).get()
        let histories = try await reducer.getNetWorth.execute().get()

        store.send(.conversionChosen(.euro)) { $0.target = .euro }
        try await store.receive { state in
            state.converted = converted
            state.points = ListState(converted.history.points.reversed())
        }
        #expect(store.state.points.selected?.amount == euros(1798_70))

        store.send(.nextCurrencyTapped) { $0 = NetWorthReducer.State() }
        try await store.receive { state in
            state.histories = histories
            state.points = ListState(histories[0].points.reversed())
        }
    }

    @Test func aFailureShowsInPlaceOfTheMonths() {
        store.send(.historiesLoaded(.failure(.tooLarge))) { state in
            state.points.receive(.failure(AccountsError.tooLarge))
        }

        store.send(.nextCurrencyTapped)

        #expect(store.state.shownHistory == nil)
    }
}
