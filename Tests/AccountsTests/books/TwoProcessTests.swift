import Accounts
import CoreUI
import TestSupport
import Testing

/// A screen is open while a command in another terminal changes the same books.
@MainActor
struct TwoProcessTests {
    let app: TestApp<AccountsFeature>
    let otherTerminal: TestApp<AccountsFeature>

    /// The screen shows the list of accounts. Checking has one transaction, #1.
    init() async throws {
        app = try TestApp(AccountsFeature.self)
        otherTerminal = try TestApp(AccountsFeature.self, folder: app.folder)
        try await otherTerminal.run("open", "Checking", "--balance", "100")
        try await otherTerminal.run("add", "Checking", "-6", "Deli")
        await app.open()
    }

    // MARK: The account form

    @Test func renamingKeepsABalanceThatWasAmendedElsewhere() async throws {
        await app.press("e")
        try await otherTerminal.run("amend", "Checking", "--balance", "5000")

        await replaceField(with: "Everyday")
        await app.press(.control("s"))

        #expect(try await app.run("show", "Everyday").text.contains("Opening  5,000.00 USD"))
    }

    @Test func theFormFindsAnAccountThatWasRenamedElsewhere() async throws {
        await app.press("e")
        try await otherTerminal.run("rename", "Checking", "Old")
        try await otherTerminal.run("open", "Checking")

        await app.press(.enter, .enter)
        await app.fill("200")

        #expect(try await app.run("show", "Old").text.contains("Opening  200.00 USD"))
        #expect(try await app.run("show", "Checking").text.contains("Opening  0.00 USD"))
    }

    @Test func theFormAsksBeforeItReplacesTheSameField() async throws {
        await app.press("e")
        try await otherTerminal.run("amend", "Checking", "--balance", "5000")

        await app.press(.enter, .enter)
        await app.fill("200")

        #expect(app.screen.contains("changed to '5000.00'"))
        #expect(try await app.run("show", "Checking").text.contains("Opening  5,000.00 USD"))

        await app.press(.enter)

        #expect(try await app.run("show", "Checking").text.contains("Opening  200.00 USD"))
    }

    @Test func theFormKeepsWhatWasTypedWhenTheAccountIsGone() async throws {
        await app.press("e")
        try await otherTerminal.run("undo")
        try await otherTerminal.run("undo")

        await replaceField(with: "Everyday")
        await app.press(.control("s"))

        #expect(app.screen.contains("removed elsewhere"))
        #expect(app.screen.contains("Everyday"))
    }

    // MARK: A transaction's forms

    @Test func theDetailsKeepAnAmountThatWasEditedElsewhere() async throws {
        await app.press(.enter, .enter)
        try await otherTerminal.run("edit", "1", "--amount", "-9")

        await replaceField(with: "Bakery")
        await app.press(.control("s"))

        #expect(try await storedRow() == "Bakery -9.00 USD")
    }

    @Test func theDetailsAskBeforeACategoryReplacesASplitMadeElsewhere() async throws {
        await app.press(.enter, .enter)
        try await otherTerminal.run("split", "1", "Food=4", "Home")

        await app.press(.enter, .enter, .paste("Lunch"), .control("s"))

        #expect(app.screen.contains("split elsewhere"))
        #expect(try await storedRow() == "Deli Food + Home -6.00 USD")
    }

    @Test func theSplitFormAsksBeforeItReplacesASplitMadeElsewhere() async throws {
        await app.press(.enter, "s")
        try await otherTerminal.run("split", "1", "Food=4", "Home")

        await app.fill("Coffee", "1", "Pie")
        await app.press(.control("s"))

        #expect(app.screen.contains("changed elsewhere"))
        #expect(try await storedRow() == "Deli Food + Home -6.00 USD")

        await app.press(.enter)

        #expect(try await storedRow() == "Deli Coffee + Pie -6.00 USD")
    }

    @Test func theCategoryFormAsksBeforeItReplacesACategoryGivenElsewhere() async throws {
        await app.press("c", .enter)
        try await otherTerminal.run("edit", "1", "--category", "Food")

        await app.fill("Lunch")

        #expect(app.screen.contains("changed to 'Food'"))
        #expect(try await storedRow() == "Deli Food -6.00 USD")
    }

    // MARK: The row editor

    @Test func theRowEditorKeepsAnotherCellThatWasEditedElsewhere() async throws {
        await app.press(.enter, "e")
        try await otherTerminal.run("edit", "1", "--amount", "-9")

        await app.fill("Bakery")

        #expect(try await storedRow() == "Bakery -9.00 USD")
    }

    @Test func theRowEditorAsksBeforeItReplacesTheSameCell() async throws {
        await app.press(.enter, "e")
        try await otherTerminal.run("edit", "1", "--payee", "Kiosk")

        await app.fill("Bakery")

        #expect(app.screen.contains("'Kiosk'"))
        #expect(try await storedRow() == "Kiosk -6.00 USD")

        await app.press("y")

        #expect(try await storedRow() == "Bakery -6.00 USD")
    }

    @Test func theRowEditorSaysWhenItsRowIsGone() async throws {
        await app.press(.enter, "e")
        try await otherTerminal.run("delete", "1")

        await app.fill("Bakery")

        #expect(app.screen.contains("removed elsewhere"))
        #expect(try await storedRow() == "")
    }

    // MARK: The budget form

    @Test func theBudgetFormKeepsAnAmountThatWasSetElsewhere() async throws {
        try await openBudgetForm()
        try await otherTerminal.run("budget", "set", "Food", "300")

        await app.press(.control("s"))

        #expect(try await app.run("budget", "list").text.contains("300.00"))
    }

    @Test func theBudgetFormAsksBeforeItReplacesAnAmountSetElsewhere() async throws {
        try await openBudgetForm()
        try await otherTerminal.run("budget", "set", "Food", "300")

        await app.press(.enter)
        await replaceField(with: "150")
        await app.press(.control("s"))

        #expect(app.screen.contains("changed to '300.00'"))
        #expect(try await app.run("budget", "list").text.contains("300.00"))
    }

    @Test func theBudgetFormDoesNotBringBackABudgetThatWasRemoved() async throws {
        try await openBudgetForm()
        try await otherTerminal.run("budget", "remove", "Food")

        await app.press(.control("s"))

        #expect(app.screen.contains("removed elsewhere"))
        #expect(try await app.run("budget", "list").json.text == "[]")
    }

    // MARK: Undo

    @Test func aScreenUndoesItsOwnStepWithoutAsking() async throws {
        await app.press(.enter, "d", "u")

        #expect(try await storedRow() == "Deli -6.00 USD")
    }

    @Test func aScreenNamesAnotherProcesssStepAndUndoesItOnlyAfterAYes() async throws {
        await app.press(.enter, "d")
        try await otherTerminal.run("add", "Checking", "-900", "Rent")

        await app.press("u")
        #expect(app.screen.contains("Added #2 Rent"))

        await app.press("n")
        #expect(try await storedRow() == "Rent -900.00 USD")

        await app.press("u", "y")
        #expect(try await storedRow() == "")

        await app.press("u")
        #expect(try await storedRow() == "Deli -6.00 USD")
    }

    @Test func aYesDoesNotUndoAStepThatTookTheNamedOnesPlace() async throws {
        await app.press("u")
        try await otherTerminal.run("undo")
        try await otherTerminal.run("add", "Checking", "-900", "Rent")

        await app.press("y")

        #expect(app.screen.contains("Added #2 Rent"))
        #expect(try await storedRow() == "Rent -900.00 USD")
    }

    @Test(arguments: ["c", "R", "b"] as [Character])
    func theOtherScreensAskToo(screenKey: Character) async throws {
        await app.press(.character(screenKey), "u")

        #expect(app.screen.contains("Added #1 Deli"))
        #expect(try await storedRow() == "Deli -6.00 USD")
    }

    @Test func theCommandUndoesAnotherProcesssStepWithoutAsking() async throws {
        let report = try await app.run("undo")

        #expect(report.text == "Undone: Added #1 Deli, -6.00 USD, in Checking.")
    }

    // MARK: Helpers

    private func replaceField(with text: String) async {
        await app.press(.end, .control("u"), .paste(text))
    }

    private func openBudgetForm() async throws {
        try await otherTerminal.run("budget", "set", "Food", "100")
        await app.press("b", .enter)
    }

    /// The newest transaction's payee, category and amount, or empty text if there is none.
    private func storedRow() async throws -> String {
        let table = try await otherTerminal.run("transactions", "--limit", "1").text
        let line = table.split(separator: "\n").dropFirst().joined()
        let wordsAfterIDAndDate = line.split(separator: " ").dropFirst(2)
        let wordsBeforeAccount = wordsAfterIDAndDate.dropLast()
        return wordsBeforeAccount.joined(separator: " ")
    }
}
