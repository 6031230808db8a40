import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

@MainActor
struct MatchesReducerTests {
    let app: TestApp<AccountsFeature>
    let report: Report

    /// An import has matched transaction 4.
    init() async throws {
        app = try await .withBooks()
        let file = try app.folder.write("a.csv", "Date,Description,Amount\n2026-03-15,TOLL,-6.00\n")
        report = try await app.run("import", file, "--account", "Checking")
    }

    @Test func theImportNamesTheMatch() {
        let match = #""matches":[{"id":4,"payee":"CAFE ROMA 23","original_payee":"TOLL""#

        #expect(report.json.text.contains(match))
        #expect(report.text.contains("Matched #4 CAFE ROMA 23 (2026-03-14) with the bank's TOLL"))
    }

    @Test func unmatchingSaysWhatWasAddedAndLoadsAgain() async throws {
        let reducer = app.makeContainer().matchesReducer
        let store = TestStore(reducer, state: MatchesReducer.State())
        let matches = try await reducer.listMatches.execute().get()
        store.refresh()
        try await store.receive { $0.matches = ListState(matches) }

        store.send(.unmatchTapped)
        try await store.commit()
        try await store.receive { $0.matches = ListState([]) }

        #expect(store.notices == ["Unmatched #4, which added #5 TOLL, -6.00 USD, in Checking."])
    }

    @Test func theRegisterShowsTheBanksTextAndUnmatchesToo() async throws {
        await app.open()
        await app.press(.enter)
        #expect(app.screen.contains("bank: TOLL"))

        await app.press("x")

        #expect(try await app.newest().hasPrefix("5 2026-03-15 TOLL"))
    }
}
