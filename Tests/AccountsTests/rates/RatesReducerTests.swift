import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct RatesReducerTests {
    let older: ExchangeRate
    let newer: ExchangeRate
    let app: TestApp<AccountsFeature>

    init() async throws {
        older = try .sample("EUR USD 1.1 2026-03-01")
        newer = try .sample("EUR USD 1.2 2026-03-02")
        app = try TestApp(AccountsFeature.self)
        try await app.run("rate", "set", "EUR", "USD", "1.1", "--date", "2026-03-01")
        try await app.run("rate", "set", "EUR", "USD", "1.2", "--date", "2026-03-02")
    }

    @Test func aRowOfTheFirstListStandsForItsWholePair() async throws {
        let store = TestStore(app.makeContainer().ratesReducer, state: RatesReducer.State())
        store.refresh()
        try await store.receive { $0.rates = ListState([newer]) }

        store.send(.openTapped)
        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.rates = ListState([]) }

        #expect(store.routes == [.history(newer.pair)])
        #expect(store.notices == ["Removed 2 rates. You can undo that."])
    }

    @Test func aRowOfAPairsHistoryIsOneRate() async throws {
        let state = RatesReducer.State(pair: newer.pair)
        let store = TestStore(app.makeContainer().ratesReducer, state: state)
        store.refresh()
        try await store.receive { $0.rates = ListState([newer, older]) }

        store.send(.openTapped)
        store.send(.addTapped)
        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.rates = ListState([older]) }

        #expect(store.routes == [.editRate(newer), .newRate(like: newer)])
    }
}
