import CoreFiles
import TestSupport
import Testing

@testable import Accounts

/// What the exports of YNAB, Actual, Mint and Quicken have besides their plain rows.
struct AppExportTests {
    private static let ynabHeader = "Account,Flag,Date,Payee,Category,Outflow,Inflow\n"
    private static let mintHeader =
        "Date,Description,Amount,Transaction Type,Category,Account Name,Labels\n"

    let home: Household

    init() throws {
        home = try Household()
    }

    @Test(
        arguments: ["sep=,\n", "My plan\nAs of March, 2026\n\n"],
        [ForeignTexts.ynab, ForeignTexts.actual]
    )
    func readsBelowATitle(title: String, text: String) async throws {
        try await home.moveIn(title + text)

        #expect(try await home.balances() == ["60.00", "30.00"])
    }

    @Test func readsTheRegisterInYNABsArchive() throws {
        let bytes = ZipBuilder.archive(of: [
            "Plan.csv": "Month,Category,Assigned\nJan 2026,Food,$1.00\n",
            "Register.tsv": ForeignTexts.regionalYNAB,
        ])

        let file = try FileForeignBooksSource.file(InputFile("a.zip", holding: bytes, megabytes: 1))
        let books = try file.read(.standard, StatementAnswers())

        #expect(books.accounts.map(\.currency.code) == ["EUR", "EUR"])
        #expect(books.notes.map(\.place.file) == ["Plan.csv"])
    }

    @Test func anAccountIsOneInAnyLetterCase() async throws {
        let outcome = try await home.moveIn(
            Self.ynabHeader + """
                Checking,,2026-01-13,Transfer : VISA,,5.00,0
                Visa,,2026-01-13,Transfer : checking,,0,5.00
                CHECKING,,2026-01-14,Deli,,1.00,0
                """
        )

        #expect(outcome.accounts.map(\.name) == ["Checking", "Visa"])
        #expect(try await home.balances() == ["-6.00", "5.00"])
        #expect(outcome.transfers == 1)
    }

    @Test func flagsBecomeTagsInOneSpelling() async throws {
        try await home.moveIn(
            Self.ynabHeader + "Bank,Red,2026-01-13,Deli,,1,0\nBank,RED,2026-01-14,Inn,,2,0"
        )

        #expect(try await home.rows().map(\.tags) == [["Red"], ["Red"]])
    }

    @Test func aNameTooLongForATagGoesIntoTheNote() async throws {
        let name = String(repeating: "x", count: Name.longest + 1)

        try await home.moveIn(Self.ynabHeader + "Bank,\(name),2026-01-13,Deli,,1,0")

        #expect(try await home.rows().map(\.note) == [name])
    }

    @Test(arguments: [
        ("Vacation", ["Vacation"]),
        ("Reimbursable Tax Related", ["Reimbursable", "Tax Related"]),
        ("New roof", ["New roof"]),
        (#""Gifts, New roof""#, ["Gifts", "New roof"]),
    ])
    func mintsLabelsBecomeTags(cell: String, tags: [String]) async throws {
        try await home.moveIn(Self.mintHeader + "1/22/2026,Inn,9.00,debit,Hotel,Bank,\(cell)")

        #expect(try await home.rows().map(\.tags) == [tags])
    }

    @Test func quickensTagsComeAndAnEmptyAccountIsListed() async throws {
        let outcome = try await home.moveIn(
            "!Account\nNSpare\n^\nNBank\n^\n!Type:Bank\nD1/13'26\nT-5.00\nPInn\nLHotel/Work:Rome\n^"
        )

        #expect(try await home.rows().map(\.tags) == [["Rome", "Work"]])
        #expect(outcome.notes.map(\.subject) == [.accountWithoutTransactions("Spare")])
    }

    @Test func aShopWithTheNameOfItsCardKeepsItsCategory() async throws {
        let outcome = try await home.moveIn(
            """
            Account,Date,Payee,Notes,Category,Amount,Cleared,Reconciled
            Bank,2026-01-14,Target,towels #home #12,Shopping,"-12,5",true,true
            Target,2026-01-13,Deli,,Food,-3,false,false
            """
        )

        let purchase = try #require(try await home.rows().first)
        #expect(purchase.amount.decimal == "-12.50")
        #expect(purchase.category == "Shopping")
        #expect(purchase.tags == ["home"])
        #expect(purchase.status == .reconciled)
        #expect(outcome.notes.isEmpty)
    }

    @Test func theRowOfAnUnmarkedSplitIsNoTransaction() async throws {
        try await home.moveIn(ForeignTexts.actual.replacing(/\(SPLIT.*?\)/, with: ""))

        #expect(try await home.rows().map(\.amount.decimal).suffix(2) == ["-2.00", "-8.00"])
        #expect(try await home.rows().count == 4)
    }

    @Test func saysWhatItGuessesAndWhatIsLost() async throws {
        let outcome = try await home.moveIn(
            Self.ynabHeader + """
                Bank,,2026-01-13,Transfer : Loan,Mortgage,5.00kr,0.00kr
                Loan,,2026-01-13,Transfer : Bank,,0.00kr,5.00kr
                Bank,,2026-01-14,Cut off
                """
        )

        #expect(
            outcome.sortedNotes.map(\.subject) == [
                .currencyGuessed(try Currency("SEK"), symbol: "KR"),
                .transferLosesCategory("Mortgage"),
                .unreadableAmount(""),
            ]
        )
    }

    @Test func aHiddenCategoryGetsItsGroupBack() async throws {
        try await home.moveIn(Self.ynabHeader + "Bank,,2026-01-13,Telco,Bills ` Phone ` A12,1,0")

        #expect(try await home.rows().map(\.category) == ["Bills:Phone"])
    }
}
