import Accounts
import TestSupport
import Testing

/// Books with a row in every table that came after release 1.0.0 must open whole.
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

        #expect(report.text == "Unmatched #1, which added #7 SHELL OIL, -50.00 USD, in Checking.")
    }

    @Test func partsAMatchWithSplits() async throws {
        try await app.run("unmatch", "3")

        let rows = try await app.run("transactions", "--search", "market 12").json.text
        #expect(rows.contains(#""category":"Home","amount":"-10.00""#))
    }

    @Test(arguments: [
        (["tag", "list"], "Work"),
        (["rule", "list"], #""payee":"Amazon""#),
        (["rate", "list"], #""rate":"1.0850""#),
        (["budget", "list", "--month", "2026-04"], #""budget":"150.00","carried":"75.00""#),
        (["schedule", "list"], #""next":"2026-04-01""#),
    ])
    func keepsWhatTheUserSet(command: [String], expected: String) async throws {
        #expect(try await app.run(words: command).json.text.contains(expected))
    }

    @Test func keepsTheBalanceOfItsStatement() async throws {
        let exported = try await app.run("export", "--format", "json").text

        let expected = #""statement_balance":{"amount":"3600.00","date":"2026-03-05"}"#
        #expect(exported.filter { !$0.isWhitespace }.contains(expected))
    }

    @Test func remembersAnAnswer() async throws {
        let statement = try app.folder.write("purse.csv", "Date,Payee,Amount\n03/04/2026,Inn,-8.00")

        try await app.run("import", statement)

        #expect(try await app.run("transactions", "Purse").text.contains("2026-04-03  Inn"))
    }

    @Test func remembersACorrection() async throws {
        let corrected = """
            <OFX><STMTRS><CURDEF>EUR<ACCTID>7
            <STMTTRN><DTPOSTED>20260310<TRNAMT>-9.00<FITID>a<NAME>TRAM</STMTTRN></STMTRS></OFX>
            """

        let report = try await app.run("import", app.folder.write("purse.ofx", corrected))

        #expect(report.json.text.contains(#""imported":0"#))
    }

    @Test func undoesEveryStep() async throws {
        let stepCount = 18
        for _ in 1...stepCount {
            try await app.run("undo")
        }

        let exported = try await app.run("export", "--format", "json").text
        #expect(
            exported
                == (try await TestApp(AccountsFeature.self).run("export", "--format", "json").text)
        )
    }

    @Test func sendsTheNextStatementToItsAccount() async throws {
        let text = "Date,Description,Amount,Balance\n2026-04-02,DELI,-7.00,3593.00\n"
        let statement = try app.folder.write("april.csv", text)

        let report = try await app.run("import", statement)

        #expect(report.text.hasPrefix("Imported into Checking: 1 new"))
    }

    @Test func redoesItsUndoneStep() async throws {
        let report = try await app.run("redo")

        #expect(report.text == "Redone: Added #6 Bus, -2.00 USD, in Checking.")
    }
}
