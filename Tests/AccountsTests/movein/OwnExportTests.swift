import TestSupport
import Testing

@testable import Accounts

/// The books here have one of everything that the JSON export holds.
struct OwnExportTests {
    let home: Household
    let exported: String

    init() async throws {
        home = try await Household.withAccounts()
        try await home.add("-50", "Cheque", on: "2026-03-02", category: "Home")
        try await home.import(
            "!Type:Bank\nD2026-03-05\nT-50.00\nPShell\nSFuel\n$-45.00\nSFood\n$-5.00\n^\n"
        )
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "9"))
        try await home.usingPorts(Self.addExtras)
        exported = try await home.export(.json)
    }

    @Test(arguments: [
        "statement_balance", "statement_sources", "amount_once", "rollover", "day_of_month",
        "was_uncleared", "settled", "1.0850", "Holiday", "Amazon", "-45.00",
    ])
    func theExportHasIt(text: String) {
        #expect(exported.contains(#""\#(text)""#))
    }

    @Test(arguments: Household.Adapter.allCases)
    func everythingComesBackOnce(adapter: Household.Adapter) async throws {
        let newHome = try Household(adapter)

        let first = try await newHome.moveIn(exported)
        let second = try await newHome.moveIn(exported)

        #expect(try await newHome.export(.json) == exported)
        #expect([first.rules, first.budgets, first.rates, first.schedules] == [1, 1, 1, 1])
        #expect(!second.changesBooks)
    }

    @Test func decisionsAndMatchesFollowTheirTransactionsToNewIDs() async throws {
        let newHome = try await Household.withAccounts()
        try await newHome.add("-1", on: "2025-01-01")

        try await newHome.moveIn(exported)

        let archive = try await newHome.usingPorts { try $0.archiver.archive() }
        #expect(archive.matches.map(\.entry.payee) == ["Cheque"])
        #expect(archive.schedules.flatMap(\.decisions).map(\.transactionID) == [3, nil])
    }

    @Test(arguments: Household.Adapter.allCases)
    func categoriesTakeTheSpellingOfTheBooks(adapter: Household.Adapter) async throws {
        let newHome = try await Household.withAccounts(adapter)
        try await newHome.add("-1", on: "2025-01-01", category: "HOME")
        try await newHome.add("-2", on: "2025-01-01", category: "fuel")

        try await newHome.moveIn(exported)

        let archive = try await newHome.usingPorts { try $0.archiver.archive() }
        #expect(archive.budgets.map(\.category) == ["HOME"])
        #expect(archive.matches.map(\.bankRow.categoryNames) == [["fuel", "Food"]])
    }

    @Test func oneUndoTakesAllOfItBack() async throws {
        let newHome = try Household()
        let empty = try await newHome.export(.json)
        try await newHome.moveIn(exported)

        try await newHome.undo()

        #expect(try await newHome.export(.json) == empty)
    }

    @Test func anExportOfTheFirstReleaseMovesIn() async throws {
        let books = try await home.foreignBooks(
            in: """
                {"accounts": [{"name": "Bank", "type": "checking", "currency": "USD",
                  "opening_balance": "5.00", "opened_on": "2026-01-01", "balance": "5.00", "closed": false}],
                 "transactions": [], "rules": [{"text": "deli", "category": "Food"}],
                 "budgets": [{"category": "Food", "amount": "40.00", "currency": "USD"}]}
                """
        )

        #expect(books.extras.budgets.map(\.coversSubcategories) == [false])
    }

    @Test(arguments: [
        (#""to" : "Cash""#, #""to" : "Nowhere""#),
        (#""to" : "Cash""#, #""to" : "Yen""#),
        (#""day_of_month" : 14"#, #""day_of_month" : 0"#),
        (#""from" : "EUR""#, #""from" : "USD""#),
        ("-45.00", "-44.00"),
    ])
    func aDamagedExportIsRefused(text: String, damage: String) async throws {
        await #expect(throws: AccountsError.moveIn(.damagedExport)) {
            try await home.moveIn(exported.replacing(text, with: damage))
        }
    }

    private static func addExtras(_ ports: BooksPorts) throws {
        let bank = try AccountLookup(ports.accounts).account(named: "Bank")
        let cash = try AccountLookup(ports.accounts).account(named: "Cash")
        let today = try day("2026-03-14")

        var cheque = try #require(try ports.transactions.find(1))
        cheque.tags = ["Holiday", "Tax"]
        try ports.transactions.save(cheque)
        try ports.rules.add(Rule(text: "amzn", payee: "Amazon"))
        try ports.closingBalances.save(.init(date: today, amount: dollars(95000)), of: bank)

        var budget = Budget(category: "Home", limit: dollars(0))
        budget.set(dollars(100), for: .from(Month(of: today)))
        budget.set(dollars(-20), for: .only(Month(of: today).next))
        budget.setRollover(true, for: .every, present: Month(of: today))
        try ports.budgets.add(budget)

        let value = try RateValue(typed: "1.0850")
        try ports.rates.add([
            ExchangeRate(from: .euro, to: .standard, value: value, date: today, source: .undated)
        ])

        var saving = Schedule(
            account: Schedule.Party(bank),
            amount: dollars(-900),
            payee: "Saving",
            recurrence: Recurrence(.month, from: today)
        )
        saving.target = Schedule.Party(cash)
        saving.decisions = [
            Schedule.Decision(kind: .settled, due: today, transactionID: 2),
            Schedule.Decision(kind: .skipped, due: try day("2026-04-14")),
        ]
        try ports.schedules.save(saving)
    }
}
