import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct RulesReducerTests {
    let app: TestApp<AccountsFeature>
    let store: TestStore<RulesReducer>

    /// The screen shows one rule.
    init() async throws {
        app = try await .withBooks()
        try await app.run("rule", "add", "cafe", "Coffee")
        store = TestStore(app.makeContainer().rulesReducer, state: RulesReducer.State())

        let rule = Rule(id: 1, text: "cafe", category: "Coffee")
        store.refresh()
        try await store.receive { $0.rules = ListState([rule]) }
    }

    @Test func addOpensItsForm() {
        store.send(.addTapped)

        #expect(store.routes == [.newRule])
    }

    @Test func removingSaysWhatWentAndLoadsAgain() async throws {
        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.rules = ListState([]) }

        #expect(store.notices == ["Removed the rule “cafe” → Coffee."])
    }

    @Test func aRuleThatWasRemovedElsewhereIsReported() async throws {
        try await app.run("rule", "remove", "cafe")

        store.send(.removeTapped)
        try await store.commit()
        try await store.receive { $0.rules = ListState([]) }

        #expect(store.notices == [AccountsError.unknownRule("cafe").message])
    }
}
