import Testing

@testable import Accounts

struct ReviewTests {
    @Test(arguments: Household.Adapter.allCases)
    func listsPayeesThenTransfersThenBalances(adapter: Household.Adapter) async throws {
        let home = try await Household.afterImport(adapter)

        #expect(
            try await home.reviewLines() == [
                "Plumber, 1, -60.00, no suggestion",
                "ALDI 3, 2, -40.00, Food",
                "Bank → Cash, 2, 50.00, pair",
                "Bank on 2026-03-10, 4, 780.00, agrees with statement",
                "Cash on 2026-03-10, 1, 100.00, check with your bank",
            ]
        )
    }

    @Test func acceptingIsOneUndoStep() async throws {
        let home = try await Household.afterImport()
        let before = try await home.review()

        try await home.accept(before)
        #expect(try await home.reviewLines() == ["Plumber, 1, -60.00, no suggestion"])

        let label = try await home.undo()
        #expect(
            label
                == "Categorised 2 transactions as Food, paired 1 transfer and reconciled 2 accounts"
        )
        #expect(try await home.review() == before)
    }

    @Test func nothingIsAcceptedOnceARowHasChangedElsewhere() async throws {
        let home = try await Household.afterImport()
        let items = try await home.review()
        try await home.edit(4, TransactionDraft(category: "Gifts"))
        let rows = try await home.rows()

        await #expect(throws: AccountsError.review(.changedElsewhere)) {
            try await home.accept(items)
        }
        #expect(try await home.rows() == rows)
    }

    @Test func aBalanceThatDiffersCannotBeAccepted() async throws {
        let home = try await Household.afterImport()
        try await home.add("-5", on: "2026-03-04", category: "Food", isCleared: true)

        try await home.accept(home.review())

        #expect(
            try await home.reviewLines().last == "Bank on 2026-03-10, 5, 780.00, differs by 5.00"
        )
    }

    @Test func anOlderStatementLeavesTheNewerBalance() async throws {
        let home = try await Household.afterImport()

        try await home.import("Date,Description,Amount,Balance\n2026-02-01,ALDI 1,-20.00,980.00")

        #expect(try await home.review().contains(where: \.agreesWithStatement))
    }

    @Test(arguments: [
        ("2026-03-01,Shop,-10.00,10.00\n2026-03-02,Cafe,-5.00,15.00", false),
        ("2026-03-01,Shop,10.00,10.00\n2026-03-02,Cafe,5.00,15.00", true),
    ])
    func aDebtWrittenAsPositiveClosesBelowZero(lines: String, isInverted: Bool) async throws {
        let home = try Household()
        try await home.open("Visa", kind: .card)

        let text = "Date,Description,Amount,Balance\n" + lines
        try await home.import(text, into: "Visa", .invert(isInverted))

        let expected = "Visa on 2026-03-02, 2, -15.00, agrees with statement"
        #expect(try await home.reviewLines().last == expected)
    }

    @Test func aPurchaseThatMeetsARefundByChanceKeepsItsCategory() async throws {
        let home = try await Household.afterImport()
        try await home.import(csv("2026-03-01,Shoe refund,30"), into: "Cash")

        let lines = try await home.reviewLines()

        #expect(lines.contains("ALDI 3, 2, -40.00, Food"))
        #expect(lines.contains("Bank → Cash, 2, 30.00, pair? (unsure)"))
    }
}
