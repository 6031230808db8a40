import Accounts
import CorePresentation
import TestSupport
import Testing

@MainActor
struct BooksCommandTests {
    let app: TestApp<AccountsFeature>

    init() async throws { app = try await .withBooks() }

    @Test func jsonHasTheKeysThatScriptsRead() async throws {
        #expect(
            try await app.run("list").json.text.hasPrefix(
                #"[{"name":"Checking","currency":"USD","balance":"3597.40""#
            )
        )
        #expect(
            try await app.run("add", "savings", "-1.5", "Fee").json.text.hasPrefix(
                #"{"id":5,"account":"Savings","date":"2026-03-14","amount":"-1.50","payee":"Fee","category":null"#
            )
        )
        #expect(
            try await app.run("report").json.text.hasPrefix(
                #"[{"currency":"USD","income":"2400.00","spending":"54.10","categories":[{"name":"Groceries","amount":"42.10""#
            )
        )
        #expect(try await app.run("report", "--month", "2026-02").json.text == "[]")
    }

    @Test func aNearMissIsWarnedAboutAndKept() async throws {
        let report = try await app.run("add", "Checking", "-1", "Deli", "--category", "grocerys")
        #expect(report.warnings.first?.contains("close to 'Groceries'") == true)
        #expect(report.text == "Added #5 Deli, -1.00 USD, in Checking, as grocerys.")
    }

    @Test(arguments: ["2062-12-01", "0026-12-01"])
    func aFarDateIsWarnedAboutAndKept(date: String) async throws {
        let reports = try await [
            app.run("add", "Checking", "-1", "Deli", "--date", date, "--category", "Grocery"),
            app.run("edit", "#2", "--date", date),
            app.run("transfer", "Checking", "Savings", "$5", "--date", date),
        ]
        #expect(reports.map(\.warnings.count) == [2, 1, 1])
        #expect(
            reports.allSatisfy { $0.warnings.last?.hasPrefix("\(date) is far from today") == true }
        )
        #expect(try await app.run("edit", "2", "--note", "The date stays").warnings.isEmpty)
    }

    @Test func aTransferThatArrivesBeforeItLeavesIsWarnedAbout() async throws {
        let reports = try await [
            app.run("transfer", "Checking", "Savings", "5", "--arrives", "yesterday"),
            app.run("edit", "5", "--date", "2026/3/1"), app.run("edit", "6", "--date", "2026-2-1"),
        ]
        #expect(
            reports.map { $0.warnings.joined().contains("arrives before it leaves") } == [
                true, false, true,
            ]
        )
    }

    @Test func aRuleSaysWhatItReplaced() async throws {
        try await app.run("rule", "add", "deli", "Fod")
        let text = try await app.run("rule", "add", "DELI", "Other").text
        #expect(text.hasPrefix("Replaced the rule “deli” → Fod with “DELI” → Other"))
    }

    @Test func namesThatWouldMisleadAreRefused() async {
        #expect(
            await app.refusal("edit", "2", "--category", "Uncategorised")?.contains("no category")
                == true
        )
        #expect(
            await app.refusal("category", "rename", "Salary", "uncategorized")?.contains(
                "no category"
            ) == true
        )
        #expect(await app.refusal("open", "\u{200B}")?.contains("cannot be a name") == true)
        #expect(
            await app.refusal("edit", "2", "--category", "\u{200B}")?.contains("cannot be a name")
                == true
        )
        #expect(
            await app.refusal("add", "Checking", "-1", "\u{200B}")?.contains("payee is empty")
                == true
        )
    }

    @Test func aFailedReconciliationNamesTheCulprit() async throws {
        let refusal = await app.refusal("reconcile", "Checking", "3607.90")
        #expect(
            refusal?.hasSuffix("#2 2026-03-02 Corner Shop -42.10 equals the difference: tick it?")
                == true
        )
    }

    @Test func whatWasReconciledChangesOnlyWithYes() async throws {
        try await app.run("reconcile", "Checking", "3597.40", "--all")
        #expect(
            await app.refusal("delete", "4")
                == "That changes a reconciled transaction. Add --yes to go ahead."
        )
        #expect(
            await app.refusal("split", "4", "Tea=1", "Cake")?.hasSuffix("Add --yes to go ahead.")
                == true
        )
        #expect(
            await app.refusal("edit", "2", "--category", "Tea")?.hasSuffix("Add --yes to go ahead.")
                == true
        )
        try await app.run("edit", "3", "--category", "Coffee")
        try await app.run("delete", "4", "--yes")
        #expect(try await app.newest() == "3 2026-03-13 CAFE ROMA 17 Coffee -4.50 USD R Checking")
    }

    @Test func aSplitTakesPartsAndUndoSaysWhatItUndid() async throws {
        try await app.run("split", "4", "Coffee=2.50", "Cake")
        #expect(
            try await app.newest() == "4 2026-03-14 CAFE ROMA 23 Coffee + Cake -6.00 USD Checking"
        )
        #expect(
            try await app.run("undo").text
                == "Undone: Split #4 CAFE ROMA 23, -6.00 USD, in Checking, into 2 parts."
        )
    }

    @Test func rulesAndBudgetsComeAndGo() async throws {
        try await app.run("rule", "add", "cafe", "Coffee")
        try await app.run("budget", "set", "coffee", "10")
        #expect(
            try await app.run("budget", "list").json.text.contains(
                #""spent":"10.50","left":"-0.50""#
            )
        )
        try await app.run("rule", "remove", "CAFE")
        try await app.run("budget", "remove", "Coffee")
        #expect(
            try await app.run("rule", "list").json.text + app.run("budget", "list").json.text
                == "[][]"
        )
    }

    @Test func badInputChangesNothing() async throws {
        let before = try await app.run("export", "--format", "json").text
        #expect(
            await app.refusal("add", "Checking", "1", "X", "--date", "2026-02-30")?.contains(
                "not a date"
            ) == true
        )
        #expect(
            await app.refusal("add", "Checking", "0.001", "X")?.contains("too many decimals")
                == true
        )
        #expect(
            await app.refusal("open", "Euro", "--currency", "EURO")?.contains("not a currency")
                == true
        )
        #expect(
            await app.refusal("transfer", "Checking", "Savings", "-5")?.contains("more than zero")
                == true
        )
        #expect(
            await app.refusal("edit", "99", "--note", "x")?.contains("no transaction 99") == true
        )
        #expect(try await app.run("export", "--format", "json").text == before)
    }
}
