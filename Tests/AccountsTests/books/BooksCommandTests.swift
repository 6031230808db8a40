import Accounts
import CorePresentation
import TestSupport
import Testing

@MainActor
struct BooksCommandTests {
    let app: TestApp<AccountsFeature>

    init() async throws {
        app = try await .withBooks()
    }

    // MARK: JSON

    @Test func anAccountHasTheKeysThatScriptsRead() async throws {
        let json = try await app.run("list").json.text

        #expect(json.hasPrefix(#"[{"name":"Checking","currency":"USD","balance":"3597.40""#))
    }

    @Test func aTransactionHasTheKeysThatScriptsRead() async throws {
        let json = try await app.run("add", "savings", "-1.5", "Fee").json.text

        let start =
            #"{"id":5,"account":"Savings","date":"2026-03-14","#
            + #""amount":"-1.50","payee":"Fee","category":null"#
        #expect(json.hasPrefix(start))
    }

    @Test func aReportHasTheKeysThatScriptsRead() async throws {
        let march = try await app.run("report").json.text
        let february = try await app.run("report", "--month", "2026-02").json.text

        let start =
            #"[{"currency":"USD","income":"2400.00","spending":"52.60","#
            + #""categories":[{"name":"Groceries","amount":"42.10""#
        #expect(march.hasPrefix(start))
        #expect(february == "[]")
    }

    // MARK: Warnings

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
        let laterEdit = try await app.run("edit", "2", "--note", "The date stays")

        #expect(reports.map(\.warnings.count) == [2, 1, 1])
        for report in reports {
            #expect(report.warnings.last?.hasPrefix("\(date) is far from today") == true)
        }
        #expect(laterEdit.warnings.isEmpty)
    }

    @Test func aTransferThatArrivesBeforeItLeavesIsWarnedAbout() async throws {
        let early = try await app.run("transfer", "Checking", "Savings", "5", "--arrives=yesterday")
        let mended = try await app.run("edit", "5", "--date", "2026/3/1")
        let earlyAgain = try await app.run("edit", "6", "--date", "2026-2-1")

        let warning = "arrives before it leaves"
        #expect(early.warnings.joined().contains(warning))
        #expect(!mended.warnings.joined().contains(warning))
        #expect(earlyAgain.warnings.joined().contains(warning))
    }

    // MARK: What a change says

    @Test func aRuleSaysWhatItReplaced() async throws {
        try await app.run("rule", "add", "deli", "Fod")

        let text = try await app.run("rule", "add", "DELI", "Other").text

        #expect(text.hasPrefix("Replaced the rule “deli” → Fod with “DELI” → Other"))
    }

    @Test func aPayeeThatIsCutShortEndsInAnEllipsis() async throws {
        let payee = "CARD PAYMENT TO THE CORNER SHOP ON MARKET STREET"

        let text = try await app.run("add", "Checking", "-1", payee).text

        #expect(text == "Added #5 CARD PAYMENT TO THE CORNER SHO…, -1.00 USD, in Checking.")
        #expect(try await app.newest().contains(payee))
    }

    @Test func aSplitTakesPartsAndUndoSaysWhatItUndid() async throws {
        try await app.run("split", "4", "Coffee=2.50", "Cake")
        let splitRow = try await app.newest()

        let text = try await app.run("undo").text

        #expect(splitRow == "4 2026-03-14 CAFE ROMA 23 Coffee + Cake -6.00 USD Checking")
        #expect(text == "Undone: Split #4 CAFE ROMA 23, -6.00 USD, in Checking, into 2 parts.")
    }

    @Test func rulesAndBudgetsComeAndGo() async throws {
        try await app.run("rule", "add", "cafe", "Coffee")
        try await app.run("budget", "set", "coffee", "10")

        let budgets = try await app.run("budget", "list").json.text
        #expect(budgets.contains(#""spent":"10.50","left":"-0.50""#))

        try await app.run("rule", "remove", "CAFE")
        try await app.run("budget", "remove", "Coffee")

        #expect(try await app.run("rule", "list").json.text == "[]")
        #expect(try await app.run("budget", "list").json.text == "[]")
    }

    // MARK: Refusals

    @Test func noCategoryMayBeCalledUncategorised() async {
        let edit = await app.refusal("edit", "2", "--category", "Uncategorised")
        let rename = await app.refusal("category", "rename", "Salary", "uncategorized")

        #expect(edit?.contains("no category") == true)
        #expect(rename?.contains("no category") == true)
    }

    @Test func namesThatCannotBeSeenAreRefused() async {
        let zeroWidthSpace = "\u{200B}"

        let account = await app.refusal("open", zeroWidthSpace)
        let category = await app.refusal("edit", "2", "--category", zeroWidthSpace)
        let payee = await app.refusal("add", "Checking", "-1", zeroWidthSpace)

        #expect(account?.contains("cannot be a name") == true)
        #expect(category?.contains("cannot be a name") == true)
        #expect(payee?.contains("payee is empty") == true)
    }

    @Test func aFailedReconciliationNamesTheCulprit() async {
        let refusal = await app.refusal("reconcile", "Checking", "3607.90")

        let advice = "#2 2026-03-02 Corner Shop -42.10 equals the difference: tick it?"
        #expect(refusal?.hasSuffix(advice) == true)
    }

    @Test func whatWasReconciledChangesOnlyWithYes() async throws {
        try await app.run("reconcile", "Checking", "3597.40", "--all")

        let refusal = "That changes a reconciled transaction. Add --yes to go ahead."
        #expect(await app.refusal("delete", "4") == refusal)
        #expect(await app.refusal("split", "4", "Tea=1", "Cake") == refusal)
        #expect(await app.refusal("edit", "2", "--category", "Tea") == refusal)

        try await app.run("edit", "3", "--category", "Coffee")
        try await app.run("delete", "4", "--yes")

        #expect(try await app.newest() == "3 2026-03-13 CAFE ROMA 17 Coffee -4.50 USD R Checking")
    }

    @Test func badInputChangesNothing() async throws {
        let booksBefore = try await app.run("export", "--format", "json").text

        let badDate = await app.refusal("add", "Checking", "1", "X", "--date", "2026-02-30")
        let badAmount = await app.refusal("add", "Checking", "0.001", "X")
        let badCurrency = await app.refusal("open", "Euro", "--currency", "EURO")
        let badTransfer = await app.refusal("transfer", "Checking", "Savings", "-5")
        let badID = await app.refusal("edit", "99", "--note", "x")

        #expect(badDate?.contains("not a date") == true)
        #expect(badAmount?.contains("too many decimals") == true)
        #expect(badCurrency?.contains("not a currency") == true)
        #expect(badTransfer?.contains("more than zero") == true)
        #expect(badID?.contains("no transaction 99") == true)
        #expect(try await app.run("export", "--format", "json").text == booksBefore)
    }
}
