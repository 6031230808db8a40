import TestSupport
import Testing

@testable import Accounts

struct MoveInTests {
    private static let sameBooks = [
        ForeignTexts.ynab, ForeignTexts.regionalYNAB, ForeignTexts.actual, ForeignTexts.qif,
        ForeignTexts.journal,
    ]

    let home: Household

    init() throws {
        home = try Household()
    }

    @Test(arguments: sameBooks)
    func bringsBalancesSplitsTransfersNotesAndStatuses(text: String) async throws {
        let outcome = try await home.moveIn(text)

        let rows = try await home.rows()
        #expect(try await home.balances() == ["60.00", "30.00"])
        #expect(rows.map(\.counterpart?.accountName) == ["Bank", "Visa", nil])
        #expect(rows.map(\.status) == [.uncleared, .uncleared, .cleared])
        #expect(rows.last?.categoryNames == ["Food", "Home"])
        #expect(rows.last?.note == "fruit")
        #expect(outcome.notes.isEmpty)
    }

    @Test(arguments: sameBooks)
    func addsNothingTheSecondTimeAndIsOneUndoStep(text: String) async throws {
        try await home.moveIn(text)

        let again = try await home.moveIn(text)
        try await home.undo()

        #expect(!again.changesBooks)
        #expect(try await home.balances().isEmpty)
    }

    @Test func aDryRunChangesNothing() async throws {
        let outcome = try await home.moveIn(ForeignTexts.ynab, isDryRun: true)

        #expect(outcome.accounts.map(\.balance.decimal) == ["60.00", "30.00"])
        #expect(try await home.balances().isEmpty)
    }

    @MainActor
    @Test func reportsInJSONAsAnImportDoes() async throws {
        let app = try TestApp(AccountsFeature.self)
        let path = try app.folder.write("books.csv", ForeignTexts.ynab + "\nBank,,soon,Inn,,,,1,0")

        let json = try await app.run("move-in", path).json.text

        #expect(json.contains(#""imported":3,"duplicates":0"#))
        #expect(json.contains(#""skipped":[{"file":null,"line":7,"reason":"#))
    }

    @Test func pairsMintsCardPaymentAndKeepsTheBanksText() async throws {
        try await home.moveIn(
            """
            Date,Description,Original Description,Amount,Transaction Type,Category,Account Name
            1/22/2026,Card,CARD AUTOPAY,30.00,debit,Credit Card Payment,Bank
            1/23/2026,Payment,THANK YOU,30.00,credit,Credit Card Payment,Visa
            """
        )

        let rows = try await home.rows()
        #expect(rows.map(\.counterpart?.accountName) == ["Bank", "Visa"])
        #expect(rows.map(\.originalPayee) == ["THANK YOU", "CARD AUTOPAY"])
    }

    @MainActor
    @Test func theBanksNextStatementIsQuestioned() async throws {
        let app = try TestApp(AccountsFeature.self)
        let folder = try TemporaryFolder()
        let statement = "Date,Payee,Amount\n2026-01-15,MARKET 0144,-10.00\n"
        try await app.run("move-in", folder.write("books.csv", bytes: ForeignTexts.ynab.utf8))
        let path = try folder.write("bank.csv", bytes: statement.utf8)

        await #expect(throws: (any Error).self) {
            try await app.run("import", path, "--account=Bank")
        }
        try await app.run("import", path, "--account=Bank", "--lookalikes=same")

        #expect(try await app.storedRows().count == 3)
    }

    @Test func listsWhatAJournalLeavesOut() async throws {
        let outcome = try await home.moveIn(
            """
            P 2026-01-01 ACME $5
            ~ monthly
                expenses:rent  $1
                assets:bank

            2026-01-02 Shares
                assets:broker  2 ACME @ $5.25
                assets:bank

            2026-01-03 Wrong
                expenses:food  $1
                assets:bank    $-2
            """
        )

        #expect(try await home.balances() == ["-10.50"])
        #expect(
            outcome.sortedNotes.map(\.subject) == [.price, .rule, .commodity("ACME"), .unbalanced]
        )
        #expect(outcome.sortedNotes.map(\.place.line) == [1, 2, 7, 10])
    }

    @Test func anAssignmentDoesNotCountAPostingWithALaterDay() async throws {
        try await home.moveIn(
            """
            2026-01-07 Cheque
                expenses:rent  $50
                assets:bank  ; date:1/9

            2026-01-08 Count
                assets:bank  = $80
                income:found
            """
        )

        #expect(try await home.balances() == ["30.00"])
    }

    @Test func asksAboutDatesThatCouldBeInEitherOrder() async throws {
        let text = "Account,Date,Payee,Outflow,Inflow\nBank,01/02/2026,Tea,1.00,0.00"

        let reading = try await home.reading(of: text)

        guard case .needsAnswer(let question) = reading else { throw Household.NothingLeft() }
        #expect(question.choices.map(\.answer) == [.dateOrder(.dmy), .dateOrder(.mdy)])
    }
}
