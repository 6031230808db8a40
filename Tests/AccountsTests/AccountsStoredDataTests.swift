import Accounts
import TestSupport
import Testing

@MainActor
struct AccountsStoredDataTests {
    @Test func opensAndUndoesWhatTheFirstSchemaStored() async throws {
        let app = try TestApp(AccountsFeature.self, stored: "schema-1")
        #expect(
            try await app.run("transactions", "Checking").text == """
                ID  Date        Payee         Category                Amount      Balance
                 2  2026-03-03  Transfer      → Yen              -100.00 USD     3,537.50
                 1  2026-03-02  Corner Shop   Groceries + Home    -12.50 USD     3,637.50
                 4  2026-03-01  ACME PAYROLL  Salary            2,400.00 USD  R  3,650.00
                """
        )
        let statement = try app.folder.write(
            "again.csv",
            "Date,Description,Amount\n2026-03-01,ACME PAYROLL,2400.00\n"
        )
        #expect(
            try await app.run("import", statement, "--account", "Checking").json.text.contains(
                #""duplicates":1"#
            )
        )
        for _ in 1...8 { try await app.run("undo") }
        #expect(try await app.feature.summary().text == "1,250.00 USD in 1 account")
    }
}
