import CorePresentation
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct ReconcileReducerTests {
    let app: TestApp<AccountsFeature>
    let reducer: ReconcileReducer
    let store: TestStore<ReconcileReducer>

    /// The statement has all four rows, and only the first is ticked.
    init() async throws {
        app = try await .withBooks()
        let lastDay = try day("2026-03-14")
        let closing = ClosingDraft(account: "Checking", date: lastDay, balance: "3597.40")
        reducer = app.makeContainer().reconcileReducer(for: closing)
        store = TestStore(reducer, state: ReconcileReducer.State())

        store.refresh()
        try await receiveComparison()
    }

    @Test func aTickShowsBeforeItIsSavedAndMovesOn() async throws {
        let payroll = try #require(store.state.rows.selected)

        store.send(.tickTapped) { state in
            state.comparison?.set([payroll], ticked: false)
            state.rows.select(2)
        }
        try await store.commit()

        let cleared = try await app.run("transactions", "--status", "cleared")
        #expect(cleared.json.text == "[]")
    }

    @Test func aTickThatCannotBeSavedIsReportedAndTakenBack() async throws {
        let rows = store.state.rows.items
        try await app.run("delete", "4")

        store.send(.tickAllTapped) { $0.comparison?.set(rows, ticked: true) }
        try await store.commit()
        try await receiveComparison()

        #expect(store.notices == [AccountsError.unknownTransaction(4).message])
        #expect(store.state.comparison?.tickedIDs == [1])
    }

    @Test func finishingWaitsForTheBooksToAgree() async throws {
        store.send(.finishTapped)
        try await store.commit()

        #expect(store.notices.first?.hasPrefix("The books do not agree yet.") == true)
        #expect(!store.wentBack)
    }

    @Test func finishingLocksTheRowsAndLeaves() async throws {
        let rows = store.state.rows.items
        store.send(.tickAllTapped) { $0.comparison?.set(rows, ticked: true) }
        try await store.commit()

        store.send(.finishTapped)
        try await store.commit()

        #expect(store.notices == ["Reconciled Checking at 3,597.40 USD on 2026-03-14."])
        #expect(store.wentBack)
    }

    private func receiveComparison() async throws {
        let comparison = await reducer.compareStatement.execute(reducer.closing)
        try await store.receive { state in
            state.comparison = Loadable(comparison).value
            state.rows.receive(comparison.map(\.rows))
        }
    }
}
