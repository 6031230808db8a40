import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Accounts

/// What the feature gives to the palette, the home screen, the clipboard and a wide window.
@MainActor
struct ShellTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withBooks()
        await app.open()
    }

    @Test func aWideWindowShowsTheSelectedAccountsLatestRows() async throws {
        try app.expectFrame("accounts-wide", size: .wide)

        await app.press(.down)

        #expect(app.screen(.wide).contains("Latest in Savings"))
        #expect(!app.screen(.wide).contains("Corner Shop"))
    }

    @Test func aWideWindowShowsTheTransactionsBehindATotal() async {
        await app.press("m", .down)

        #expect(app.screen(.wide).contains("Corner Shop"))
        #expect(!app.screen(.wide).contains("Payroll"))
    }

    @Test func thePaletteOpensATransaction() async {
        await app.press(.control("p"), .paste("corner"), .enter)

        #expect(app.screen.contains("Details"))
        #expect(app.screen.contains("-42.10"))
    }

    @Test func thePaletteOpensAnAccount() async {
        await app.press(.control("p"), .paste("savings"), .enter)

        #expect(app.screen.contains("There are no transactions yet."))
    }

    @Test func thePaletteOpensAFormThatKnowsTheAccounts() async {
        await app.press("w", .control("p"), .paste("new transfer"), .enter)

        #expect(app.screen.contains("what leaves, without a sign"))
        #expect(app.screen.contains("Savings"))
    }

    @Test func theCardPutsWhatNeedsAttentionFirst() async throws {
        try await app.run("budget", "set", "Groceries", "40")
        try await app.run("add", "Savings", "-1", "Fee", "--category", "Fees")

        let card = try await app.feature.card()

        #expect(
            card.details == [
                Detail("Savings", "overdrawn by 1.00 USD", needsAttention: true),
                Detail("Groceries", "over budget by 2.10 USD", needsAttention: true),
                Detail("To categorise", "2 transactions", needsAttention: true),
                Detail("Checking", "3,597.40 USD"),
                Detail("Savings", "-1.00 USD"),
                Detail("Spent in March 2026", "53.60 USD"),
            ]
        )
    }

    @Test func aCopiedRowRunsNoFormula() async throws {
        try await app.run("add", "Checking", "-1", "=SUM(A1)")

        await app.press(.enter, "y")

        #expect(app.desktop.clipboard == "2026-03-14\t'=SUM(A1)\t\t-1.00\tUSD\tChecking")
    }

    @Test func aNoteHasSeveralLines() async throws {
        await app.press(.enter, .enter, .enter, .enter, .enter, .enter)
        await app.press("a", .control("n"), "b", .control("s"))

        #expect(try await app.storedRows().first?.note == "a\nb")
    }

    @Test func accountsAndCategoriesComplete() async throws {
        #expect(try await app.completions(of: "ACCOUNT", in: "add") == ["Checking", "Savings"])
        #expect(try await app.completions(of: "--category", in: "edit") == ["Groceries", "Salary"])
    }
}
