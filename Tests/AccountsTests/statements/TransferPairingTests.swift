import CoreDomain
import TestSupport
import Testing

@testable import Accounts

struct TransferPairingTests {
    @Test func aTransferInTwoStatementsIsOfferedAndPaired() async throws {
        let home = try await Household.withAccounts()
        let pairTransfers = PairTransfersUseCase(books: home.books)
        try await home.import(csv("2026-03-01,To cash,-50", "2026-03-01,Shop,-8"))

        let outcome = try await home.import(csv("2026-03-03,From bank,50"), into: "Cash")
        #expect(outcome.likelyTransfers == 1)

        let unequal = await pairTransfers.execute([TransferSides(first: 2, second: 3)])
        #expect(unequal == .failure(.statement(.notATransfer)))

        let change = try await pairTransfers.execute(home.likelyTransfers().map(\.sides)).done()
        #expect(change.value == 1)
        #expect(try await home.rows().first?.counterpart?.id == 1)
        #expect(try await home.likelyTransfers().isEmpty)
    }

    @MainActor
    @Test func pairingAllCoversADailyTransferThatArrivesADayLater() async throws {
        let app = try TestApp(AccountsFeature.self)
        let days = (0..<700).map { CalendarDay(ordinal: 19_000 + $0) }
        let files = [
            "Bank": csv(rows: days.map { "\($0),To savings,-50" }),
            "Savings": csv(rows: days.map { "\($0.adding(days: 1)),From bank,50" }),
        ]
        for (account, text) in files {
            try await app.run("open", account)
            try await app.run("import", app.folder.write(account, text), "--account", account)
        }

        let report = try await app.run("pair", "--all")

        #expect(report.json.text == #"{"paired":700}"#)
    }

    @Test func twoAccountsThatPayTheSameIntoAThirdAreBothFound() async throws {
        let home = try await Household.withAccounts()
        try await home.open("Savings")
        try await home.import(csv("2026-03-01,To savings,-50"), into: "Bank")
        try await home.import(csv("2026-03-01,To savings,-50"), into: "Cash")
        try await home.import(csv("2026-03-01,In,50", "2026-03-01,In,50"), into: "Savings")

        let transfers = try await home.likelyTransfers()

        #expect(transfers.map(\.sent.accountName) == ["Cash", "Bank"])
        #expect(Set(transfers.map(\.received.id)).count == 2)
    }

    @MainActor
    @Test func pairingAReconciledRowNeedsAYes() async throws {
        let app = try TestApp(AccountsFeature.self)
        for (name, amount) in ["Bank": "-5", "Card": "5"] as KeyValuePairs {
            try await app.run("open", name)
            try await app.run("add", name, amount, "Payment", "--category", "Bills")
        }
        try await app.run("reconcile", "Bank", "-5", "--all")

        #expect(await app.refusal("pair", "1", "2")?.contains("reconciled") == true)
        #expect(try await app.run("transactions", "Bank").text.contains("Bills"))

        try await app.run("pair", "1", "2", "--yes")
        #expect(try await !app.run("transactions", "Bank").text.contains("Bills"))
    }
}
