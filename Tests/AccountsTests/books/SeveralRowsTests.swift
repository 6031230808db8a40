import Accounts
import CoreUI
import TestSupport
import Testing

/// An action on marked rows, or a command with several ids, is one undo step.
@MainActor
struct SeveralRowsTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withBooks()
        await app.open()
    }

    @Test func markedRowsAreDeletedAndComeBackTogether() async throws {
        await app.press(.enter, "M", "M", "d")
        #expect(app.screen.contains("Deleted 2 transactions."))
        #expect(try await ids() == [2, 1])

        await app.press("u")
        #expect(try await ids() == [4, 3, 2, 1])

        await app.press("U")
        #expect(try await ids() == [2, 1])
    }

    @Test func markedRowsAreClearedAndThenUncleared() async throws {
        await app.press(.enter, "*", " ")
        #expect(try await ids("--status", "cleared") == [4, 3, 2, 1])

        await app.press("*", " ")
        #expect(try await ids("--status", "cleared") == [])
    }

    @Test func markedRowsGetOneCategoryAndTransfersNone() async throws {
        try await app.run("transfer", "Checking", "Savings", "5")

        await app.press(.enter, "*", "c")
        await app.fill("Misc")
        #expect(try await ids("--category", "Misc") == [4, 3, 2, 1])

        await app.press("u")
        #expect(try await ids("--category", "Misc") == [])
    }

    @Test func theQueueGivesAShortcutToTheRowsThatPassItsFilter() async throws {
        try await app.run("add", "Checking", "-2", "Bus")

        await app.press("c", "/", .paste("roma"), .enter, "*", "1")

        #expect(try await ids("--uncategorised") == [5])
    }

    @Test func editTakesSeveralIDs() async throws {
        let report = try await app.run("edit", "3", "4", "3", "--category", "Coffee")
        #expect(report.text == "Edited 2 transactions.")
        #expect(try await ids("--category", "Coffee") == [4, 3])

        try await app.run("undo")
        #expect(try await ids("--category", "Coffee") == [])
    }

    @Test func oneUnknownIDChangesNothing() async throws {
        #expect(await app.refusal("edit", "3", "99", "--category", "Coffee") != nil)
        #expect(await app.refusal("delete", "3", "99") != nil)

        #expect(try await ids("--uncategorised") == [4, 3])
    }

    @Test func deleteTakesBothSidesOfATransferByName() async throws {
        try await app.run("transfer", "Checking", "Savings", "5")

        try await app.run("delete", "5", "6", "1")

        #expect(try await ids() == [4, 3, 2])
    }

    @Test func markedRulesAndBudgetsAreRemoved() async throws {
        try await app.run("rule", "add", "bus", "Travel")
        try await app.run("rule", "add", "deli", "Lunch")
        try await app.run("budget", "set", "Travel", "50")
        try await app.run("budget", "set", "Lunch", "90")

        await app.press("R", "*", "d")
        #expect(app.screen.contains("Removed 2 rules."))

        await app.press(.escape, "b", "*", "d")
        #expect(app.screen.contains("Removed 2 budgets."))
    }

    private func ids(_ options: String...) async throws -> [Int] {
        let table = try await app.run(words: ["transactions"] + options).text
        return table.split(separator: "\n").compactMap { line in
            line.split(separator: " ").first.flatMap { Int($0) }
        }
    }
}
