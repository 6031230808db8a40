import Accounts
import CoreUI
import TestSupport
import Testing

/// The books as release 1.0.0 stored them must open whole.
@MainActor
struct AccountsStoredDataTests {
    let app: TestApp<AccountsFeature>

    init() throws {
        app = try TestApp(AccountsFeature.self, stored: "schema-1")
    }

    @Test func showsItsTransactions() async throws {
        let report = try await app.run("transactions", "Checking")

        #expect(
            report.text == """
                ID  Date        Payee         Category                Amount      Balance
                 2  2026-03-03  Transfer      → Yen              -100.00 USD     3,537.50
                 1  2026-03-02  Corner Shop   Groceries + Home    -12.50 USD     3,637.50
                 4  2026-03-01  ACME PAYROLL  Salary            2,400.00 USD  R  3,650.00
                """
        )
    }

    @Test func remembersWhatItImported() async throws {
        let statement = try app.folder.write(
            "again.csv",
            "Date,Description,Amount\n2026-03-01,ACME PAYROLL,2400.00\n"
        )

        let report = try await app.run("import", statement, "--account", "Checking")

        #expect(report.json.text.contains(#""duplicates":1"#))
    }

    @Test func undoesItsStepsAfterANewOne() async throws {
        try await app.run("add", "Checking", "-1", "Bus")
        #expect(try await app.run("undo").text.contains("Bus"))

        for _ in 1...8 {
            try await app.run("undo")
        }

        #expect(try await app.feature.summary().text == "1,250.00 USD in 1 account")
    }

    @Test func redoesItsStepsAfterUndoingThemAll() async throws {
        let before = try await app.run("export", "--format", "json").text

        for _ in 1...9 {
            try await app.run("undo")
        }
        #expect(try await app.feature.summary().text == "No accounts yet")

        for _ in 1...9 {
            try await app.run("redo")
        }
        #expect(try await app.run("export", "--format", "json").text == before)
    }

    @Test func aScreenShowsTheLabelOfItsLastStepAndAsksBeforeUndoingIt() async throws {
        await app.open()

        await app.press("u")
        #expect(app.screen.contains("Reconciled Checking at 3,650.0"))
        #expect(!app.screen.contains("Undone"))

        await app.press("y")
        #expect(app.screen.contains("Undone: Reconciled Checking at 3,650.0"))
    }
}
