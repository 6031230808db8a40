import Testing

@testable import Accounts

struct MergingTests {
    let home: Household

    init() async throws { home = try await .withAccounts() }

    func payees() async throws -> [String] { try await home.rows().map(\.payee).reversed() }

    @Test func twinsStayTwoAndALatePostedRowGoesIn() async throws {
        try await home.import(csv("2026-03-01,Bus,-2", "2026-03-01,Bus,-2", "2026-03-03,Tea,-1"))
        let later = try await home.import(
            csv(
                "2026-03-01,BUS,-2",
                "2026-03-01,Bus ,-2.00",
                "2026-03-01,Bus,-2",
                "2026-03-02,Late,-9",
                "2026-03-03,Tea,-1"
            )
        )
        #expect((later.imported, later.duplicates) == (2, 3))
        #expect(try await payees() == ["Bus", "Bus", "Bus", "Late", "Tea"])
    }

    @Test func importedRowsAreNeverMergedOnAGuess() async throws {
        try await home.import(csv("2026-03-01,Interest,0.01"))
        #expect(try await home.import(csv("2026-03-02,Interest,0.01")).imported == 1)
        let reworded = try await home.import(csv("2026-03-02,Bonus,0.01"))
        #expect(reworded.imported == 1 && reworded.warnings == [.reworded(1)])
    }

    @Test func rowsThatLookLikeThoseOfAnotherFormatGetAQuestionOnce() async throws {
        try await home.import(csv("2026-03-01,Bakery,-4", "2026-03-02,Bus,-2", "2026-03-02,Tea,-1"))
        let file = ofx(
            OFXRow(day: 2, "-2", "Bus", id: "b"),
            OFXRow(day: 3, "-4", "POS BAKERY 12", id: "a"),
            OFXRow(day: 4, "-9", "Lunch", id: "c")
        )
        #expect(try await home.question(about: file) == [.lookalikes(.same), .lookalikes(.new)])
        #expect(try await home.import(file, .lookalikes(.new), isDryRun: true).imported == 2)
        #expect(try await home.import(file, .lookalikes(.same)).duplicates == 2)
        #expect(try await home.import(file).duplicates == 3)
        // The bakery's row is spoken for, while the answer does not reach to the tea's.
        #expect(
            try await home.import(ofx(OFXRow(day: 5, "-4", "POS BAKERY 12", id: "d"))).imported == 1
        )
        #expect(
            try await home.question(about: ofx(OFXRow(day: 5, "-1", "KIOSK", id: "e"))).count == 2
        )
        #expect(
            try await home.import(csv("2026-03-01,Bakery,-4", "2026-03-02,Bus,-2")).imported == 0
        )
        #expect(try await payees() == ["Bakery", "Bus", "Tea", "Lunch", "POS BAKERY 12"])
    }

    @Test func editedAndDeletedRowsDoNotComeBack() async throws {
        let file = csv("2026-03-01,A,-1", "2026-03-02,B,-2")
        try await home.import(file)
        try await home.delete(1)
        try await home.edit(2, TransactionDraft(amount: "-7", payee: "Mine"))
        #expect(try await home.import(file).duplicates == 2)
        #expect(try await payees() == ["Mine"])
    }

    @Test func idsThatAreReusedEmptyOrRenumberedLoseAndDoubleNothing() async throws {
        try await home.import(
            ofx(
                OFXRow(day: 1, "-60", "Shop", id: "1"),
                OFXRow(day: 1, "-2", "Fee", id: "1"),
                OFXRow(day: 2, "-5", "A", id: ""),
                OFXRow(day: 3, "-5", "B", id: "2")
            )
        )
        #expect(
            try await home.import(
                ofx(OFXRow(day: 3, "-5", "B", id: "1"), OFXRow(day: 4, "-5", "B", id: "2"))
            ).imported == 1
        )
        #expect(
            try await home.import(
                ofx(
                    OFXRow(day: 1, "-60", "Shop", id: "x"),
                    OFXRow(day: 1, "-2", "Fee", id: "y"),
                    OFXRow(day: 2, "-5", "A", id: "z")
                )
            ).imported
                == 0
        )
        #expect(
            try await home.import(ofx(OFXRow(day: 1, "-60", "Shop, reworded", id: "1"))).imported
                == 0
        )
        #expect(
            try await home.import(ofx(OFXRow(day: 1, "-60", "Shop", id: "1")), into: "Cash")
                .imported == 1
        )
    }

    @Test func idsTellApartTwinsThatTwoStatementsShare() async throws {
        try await home.import(
            ofx(OFXRow(day: 1, "-9", "Lunch", id: "a"), OFXRow(day: 2, "-2", "Bus", id: "b"))
        )
        #expect(
            try await home.import(
                ofx(OFXRow(day: 2, "-2", "Bus", id: "c"), OFXRow(day: 3, "-4", "Tea", id: "d"))
            ).imported == 2
        )
    }

    @Test func aHandEnteredRowIsClearedOnceByTheNearestRow() async throws {
        try await home.add("-5", "My baker", on: "2026-03-04", category: "Food")
        try await home.add("-7", "Too early", on: "2026-02-20")
        let file = csv("2026-03-01,FIRST,-5", "2026-03-05,BAKERY 12,-5", "2026-03-06,OTHER,-7")
        let outcome = try await home.import(file)
        #expect((outcome.imported, outcome.matched) == (2, 1))
        let mine = try #require(try await home.rows().first { $0.id == 1 })
        #expect((mine.payee, mine.category, mine.status) == ("My baker", "Food", .cleared))
        #expect(try await payees() == ["Too early", "FIRST", "My baker", "OTHER"])
        #expect(try await home.import(file).duplicates == 3)
    }

    @Test func anImportAppliesRulesAndIsOneUndoStep() async throws {
        try await home.rule("bus", "Travel")
        try await home.add("-1", on: "2026-03-02")
        let (file, before) = (
            csv("2026-03-01,City bus,-2", "2026-03-02,Tea,-1"), try await home.rows()
        )
        let preview = try await home.import(file, isDryRun: true)
        #expect(try await home.rows() == before)
        #expect(try await home.import(file) == preview)
        #expect(try await home.rows().last?.category == "Travel")
        try await home.import(file)
        try await home.undo()
        #expect(try await home.rows() == before)
        #expect(try await home.import(file) == preview)
    }

    @Test func aTransferInTwoStatementsIsOfferedAndPaired() async throws {
        try await home.import(csv("2026-03-01,To cash,-50", "2026-03-01,Shop,-8"))
        #expect(
            try await home.import(csv("2026-03-03,From bank,50"), into: "Cash").likelyTransfers == 1
        )
        let (find, pair) = (
            FindTransfersUseCase(books: home.books),
            PairTransfersUseCase(books: home.books)
        )
        #expect(
            await pair.execute([TransferSides(first: 2, second: 3)]).failure
                == .statement(.notATransfer)
        )
        #expect(try await pair.execute(find.execute().get().map(\.sides)).done().value == 1)
        #expect(try await home.rows().first?.counterpart?.id == 1)
        #expect(try await find.execute().get().isEmpty)
    }

    @Test func theOwnExportComesBackWholeAndAddsNothingToItsOwnBooks() async throws {
        try await home.import(csv("2026-03-01,SHOP 1,-2"))
        try await home.edit(1, TransactionDraft(payee: "=Closing balance"))
        try await home.add("-5", "Joe's \"Pies\", Inc", category: "Food", note: "-half")
        try await home.split(home.add("-3").id, ["Food": "-1", "Home": "-2"])
        try await home.add("-300", to: "Yen")
        let export = try await home.export(.csv)
        #expect(try await home.import(export, .sourceAccount("Bank")).imported == 0)

        let other = try await Household.withAccounts()
        #expect(
            try await other.question(about: export) == [
                .sourceAccount("Bank"), .sourceAccount("Yen"),
            ]
        )
        try await other.import(export, .sourceAccount("Bank"))
        try await other.import(export, into: "Yen", .sourceAccount("Yen"))
        #expect(try await other.export(.csv) == export)
    }
}
