import Accounts
import CoreUI
import TestSupport
import Testing

@MainActor
struct RegisterScreenTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withBooks()
        await app.open()
        await app.press(.enter)
    }

    @Test func showsARunningBalance() throws {
        try app.expectFrame("register")
    }

    @Test func aPayeeCompletesAndProposesItsCategory() async throws {
        await app.press("a", "c", "o", .tab, .enter, .paste("-3"), .control("s"))

        #expect(try await app.newest() == "5 2026-03-14 Corner Shop Groceries -3.00 USD Checking")
    }

    @Test func typingReplacesTheProposal() async throws {
        await app.press("a", .paste("Corner Shop"), .enter, .paste("-3"), .enter)
        await app.press("T", "e", "a", .control("s"))

        #expect(try await app.newest() == "5 2026-03-14 Corner Shop Tea -3.00 USD Checking")
    }

    @Test func aMissingMinusAndANearMissAreQuestioned() async throws {
        await app.press("a")
        await app.fill("Deli", "3", "grocerys", "", "")
        #expect(app.screen.contains("With no minus, this is money in."))

        await app.press(.enter)
        #expect(app.screen.contains("close to 'Groceries'"))

        await app.press(.tab, .control("s"), .enter)
        #expect(try await app.newest() == "5 2026-03-14 Deli Groceries 3.00 USD Checking")
    }

    @Test func aFarDateIsQuestionedAndTheNextEntryStartsWithTheLastDate() async throws {
        await app.press("a")
        await app.fill("Deli", "-3", "", "2062-02-01", "")
        #expect(app.screen.contains("2062-02-01 is far from today"))

        await app.fill("2026-2-1", "")
        #expect(app.screen.contains("Added #5 Deli, -3.00 USD, in Checking."))

        await app.press("a", .paste("Bus"), .enter, .paste("-2"), .control("s"))
        #expect(try await app.run("transactions", "--search", "bus").text.contains("2026-02-01"))
    }

    @Test func aTransferIsConfirmedAndSelected() async {
        await app.press("t", .enter, .enter, .paste("300"), .control("s"))

        #expect(app.screen.contains("Transferred 300.00 USD"))
        #expect(app.screen.contains("#5 Transfer"))
    }

    @Test func aRowIsEditedInPlace() async throws {
        await app.press("e", .tab, "g")
        try app.expectFrame("register-editing")

        await app.press(.tab, .tab, .control("u"), .paste("x"), .enter)
        #expect(app.screen.contains("'x' is not an amount."))

        await app.press(.control("u"), .paste("-7"), .enter)
        #expect(try await app.newest() == "4 2026-03-14 CAFE ROMA 23 Groceries -7.00 USD Checking")
    }

    @Test func theDetailsKeepASplit() async throws {
        await app.press("s")
        await app.fill("Coffee", "4", "Cake")
        await app.press(.control("s"), .enter)
        await app.fill("Roma")
        await app.press(.control("s"))

        #expect(try await app.newest() == "4 2026-03-14 Roma Coffee + Cake -6.00 USD Checking")
    }

    @Test func deletingAReconciledRowAsksFirst() async throws {
        try await app.run("reconcile", "Checking", "3597.40", "--all")
        await app.press("d", "n")
        #expect(try await app.newest().hasPrefix("4 "))

        await app.press("d", "y")
        #expect(try await app.newest().hasPrefix("3 "))

        await app.press("u")
        #expect(app.screen.contains("Undone: Deleted #4"))
    }

    @Test func searchAndFilterNarrowIt() async {
        await app.press("/", .paste("roma"), .enter)
        #expect(app.screen.contains("CAFE ROMA 17"))
        #expect(!app.screen.contains("Payroll"))

        await app.press("f")
        await app.fill("today")
        await app.press(.control("s"))
        #expect(app.screen.contains("CAFE ROMA 23"))
        #expect(!app.screen.contains("CAFE ROMA 17"))
    }

    @Test func endGoesToTheOldestRowOfALongRegister() async throws {
        for _ in 1...110 {
            try await app.run("add", "Checking", "-1", "Bus")
        }
        await app.refresh()
        #expect(!app.screen.contains("Payroll"))

        await app.press(.end)
        #expect(app.screen.contains("#1 Payroll"))
        #expect(app.screen.contains("3,650.00"))
    }

    @Test func theSplitFormSaysHowToGetMoreParts() async {
        await app.press("s")

        #expect(app.screen.contains("for more parts, save and split it again"))
    }
}
