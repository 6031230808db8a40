import Accounts
import CoreUI
import TestSupport
import Testing

@MainActor
struct BooksScreenTests {
    private func openBooks() async throws -> TestApp<AccountsFeature> {
        let app = try await TestApp.withBooks()
        await app.open()
        return app
    }

    @Test func aNewUserOpensAnAccount() async throws {
        let app = try TestApp(AccountsFeature.self)
        await app.open()
        #expect(app.screen.contains("Press n to open one"))

        await app.press("n")
        await app.fill("Wallet", "cash", "jpy", "0.5")
        #expect(app.screen.contains("JPY has 0"))

        await app.fill("3000")
        #expect(try await app.feature.summary().text == "3,000 JPY in 1 account")
    }

    @Test func damagedBooksOfferNothingToDo() async throws {
        let app = try TestApp(AccountsFeature.self)
        try app.folder.write("accounts.sqlite", "This is not a database.")
        await app.open()

        #expect(app.screen.contains("This could not be shown."))
        #expect(!app.screen.contains("new account"))
    }

    @Test func theTransferFormNamesNoOption() async throws {
        let app = try await openBooks()
        try await app.run("open", "Euro", "--currency", "EUR")
        await app.refresh()
        await app.press("t", .enter, .enter, .paste("300"), .control("s"))

        #expect(app.screen.contains("Give the amount received in EUR."))
        #expect(!app.screen.contains("--received"))
    }

    @Test func aTransferShowsInBothBalances() async throws {
        let app = try await openBooks()

        await app.press("t", .enter, .enter, .paste("300"), .control("s"))

        try app.expectFrame("accounts")
    }

    @Test func theQueueTakesOneKeyAndOffersARule() async throws {
        let app = try await openBooks()

        await app.press("c", "1")
        try app.expectFrame("queue")

        await app.press("r", .control("s"))
        #expect(app.screen.contains("Every transaction has a category."))

        await app.press(.escape, "R")
        #expect(app.screen.contains("CAFE ROMA       Groceries"))
    }

    @Test func reconcilingShowsTheDifferenceAsRowsAreTicked() async throws {
        let app = try await openBooks()

        await app.press("r")
        await app.fill("", "3603.40")
        await app.press(.down, " ")
        try app.expectFrame("reconcile")

        await app.press(" ", .enter)
        #expect(app.screen.contains("Reconciled Checking at 3,603.40 USD on 2026-03-14."))
    }

    @Test func aMonthLeadsToItsTransactions() async throws {
        let app = try await openBooks()

        await app.press("m")
        try app.expectFrame("month")

        await app.press(.down, .enter)
        #expect(app.screen.contains("Corner Shop"))
        #expect(!app.screen.contains("Payroll"))

        await app.press(.escape, .left)
        #expect(app.screen.contains("February 2026"))
        #expect(app.screen.contains("no income or spending"))
    }

    @Test func budgetsAndNetWorthHaveBars() async throws {
        let app = try await openBooks()
        try await app.run("add", "Savings", "900", "Gift", "--date", "2026-01-31")
        await app.press("b", "a")
        await app.fill("groceries", "100", "")
        try app.expectFrame("budgets")

        await app.press(.escape, "w")
        try app.expectFrame("net-worth")
    }
}
