import Accounts
import TestSupport
import Testing

/// Books with a match, a bank's text, a known kind of file and an undone step must open whole.
@MainActor
struct AccountsSecondSchemaTests {
    let app: TestApp<AccountsFeature>

    init() throws {
        app = try TestApp(AccountsFeature.self, stored: "schema-2")
    }

    @Test func keepsTheBanksTextOfARenamedPayee() async throws {
        let rows = try await app.run("transactions", "--search", "acme").json.text

        #expect(rows.contains(#""payee":"Acme""#))
        #expect(rows.contains(#""original_payee":"ACME PAYROLL""#))
    }

    @Test func partsItsMatch() async throws {
        let report = try await app.run("unmatch", "1")

        #expect(report.text == "Unmatched #1, which added #4 SHELL OIL, -50.00 USD, in Checking.")
    }

    @Test func sendsTheNextStatementToItsAccount() async throws {
        let text = "Date,Description,Amount\n2026-04-02,DELI,-7.00\n"
        let statement = try app.folder.write("april.csv", text)

        let report = try await app.run("import", statement)

        #expect(report.text.hasPrefix("Imported into Checking: 1 new"))
    }

    @Test func redoesItsUndoneStep() async throws {
        let report = try await app.run("redo")

        #expect(report.text == "Redone: Added #3 Bus, -2.00 USD, in Checking.")
    }
}
