import Accounts
import CoreUI
import TestSupport
import Testing

/// Whatever another terminal does to a transaction, what was typed about it stays on screen.
@MainActor
struct TwoProcessEditingTests {
    let app: TestApp<AccountsFeature>
    let otherTerminal: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withBooks()
        otherTerminal = try TestApp(AccountsFeature.self, folder: app.folder)
        await app.open()
    }

    /// The keys open the row editor, the details, the split form and the queue's category form.
    @Test(
        arguments: [[.enter, "e"], [.enter, .enter], [.enter, "s"], ["c", .enter]] as [[Key]]
    )
    func typedTextOutlivesItsRow(keys: [Key]) async throws {
        for key in keys {
            await app.press(key)
        }
        await app.press(.end, .control("u"), .paste("Bakery"))
        try await otherTerminal.run("delete", "4")
        await app.refresh()

        let isRowEditor = keys.last == "e"
        await app.press(isRowEditor ? .enter : .control("s"))

        #expect(app.screen.contains("removed elsewhere"))
        #expect(app.screen.contains("Bakery"))
        #expect(try await otherTerminal.newest().hasPrefix("3 "))
    }

    @Test func theDetailsAskBeforeTheyReplaceTheSameField() async throws {
        await app.press(.enter, .enter, .end, .control("u"), .paste("Bakery"))
        try await otherTerminal.run("edit", "4", "--payee", "Kiosk")

        await app.press(.control("s"))
        #expect(app.screen.contains("changed to 'Kiosk'"))
        #expect(try await otherTerminal.newest().contains("Kiosk"))

        await app.press(.enter)
        #expect(try await otherTerminal.newest().contains("Bakery"))
    }

    @Test func aNoInTheRowEditorKeepsBothTexts() async throws {
        await app.press(.enter, "e")
        try await otherTerminal.run("edit", "4", "--payee", "Kiosk")

        await app.fill("Bakery")
        await app.press("n")

        #expect(app.screen.contains("Bakery"))
        #expect(try await otherTerminal.newest().contains("Kiosk"))
    }

    @Test func theSplitFormKeepsAPayeeThatWasEditedElsewhere() async throws {
        await app.press(.enter, "s")
        try await otherTerminal.run("edit", "4", "--payee", "Kiosk")

        await app.fill("Coffee", "4", "Pie")
        await app.press(.control("s"))

        #expect(try await otherTerminal.newest().contains("Kiosk Coffee + Pie"))
    }

    @Test func theCategoryFormKeepsAPayeeThatWasEditedElsewhere() async throws {
        await app.press("c", .enter)
        try await otherTerminal.run("edit", "4", "--payee", "Kiosk")

        await app.fill("Coffee")

        #expect(try await otherTerminal.newest().contains("Kiosk Coffee"))
    }

    @Test func undoAsksWhileReconcilingToo() async throws {
        await app.press("r")
        await app.fill("", "0")
        await app.press(" ")
        try await otherTerminal.run("add", "Checking", "-900", "Rent")

        await app.press("u")

        #expect(app.screen.contains("not made in this window: Added #5 Rent"))
        #expect(try await otherTerminal.newest().contains("Rent"))
    }
}
