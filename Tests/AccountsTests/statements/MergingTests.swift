import Testing

@testable import Accounts

/// Which rows of a statement are new to the books.
struct MergingTests {
    let home: Household

    init() async throws {
        home = try await .withAccounts()
    }

    @Test func twinsStayTwoAndALatePostedRowGoesIn() async throws {
        try await home.import(csv("2026-03-01,Bus,-2", "2026-03-01,Bus,-2", "2026-03-03,Tea,-1"))
        let laterFile = csv(
            "2026-03-01,BUS,-2",
            "2026-03-01,Bus ,-2.00",
            "2026-03-01,Bus,-2",
            "2026-03-02,Late,-9",
            "2026-03-03,Tea,-1"
        )

        let outcome = try await home.import(laterFile)

        #expect(outcome.imported == 2)
        #expect(outcome.duplicates == 3)
        #expect(try await home.payeesOldestFirst() == ["Bus", "Bus", "Bus", "Late", "Tea"])
    }

    @Test func importedRowsAreNeverMergedOnAGuess() async throws {
        try await home.import(csv("2026-03-01,Interest,0.01"))

        let nextDay = try await home.import(csv("2026-03-02,Interest,0.01"))
        let reworded = try await home.import(csv("2026-03-02,Bonus,0.01"))

        #expect(nextDay.imported == 1)
        #expect(reworded.imported == 1)
        #expect(reworded.warnings == [.reworded(1)])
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

        // The bakery's row is already paired, and the answer did not cover the tea's.
        let secondBakery = ofx(OFXRow(day: 5, "-4", "POS BAKERY 12", id: "d"))
        let likeTheTea = ofx(OFXRow(day: 5, "-1", "KIOSK", id: "e"))
        #expect(try await home.import(secondBakery).imported == 1)
        #expect(try await home.question(about: likeTheTea).count == 2)

        let firstRowsAgain = csv("2026-03-01,Bakery,-4", "2026-03-02,Bus,-2")
        #expect(try await home.import(firstRowsAgain).imported == 0)
        let payees = try await home.payeesOldestFirst()
        #expect(payees == ["Bakery", "Bus", "Tea", "Lunch", "POS BAKERY 12"])
    }

    @Test func editedAndDeletedRowsDoNotComeBack() async throws {
        let file = csv("2026-03-01,A,-1", "2026-03-02,B,-2")
        try await home.import(file)
        try await home.delete(1)
        try await home.edit(2, TransactionDraft(amount: "-7", payee: "Mine"))

        let again = try await home.import(file)

        #expect(again.duplicates == 2)
        #expect(try await home.payeesOldestFirst() == ["Mine"])
    }

    @Test func idsThatAreReusedEmptyOrRenumberedLoseAndDoubleNothing() async throws {
        let shop = OFXRow(day: 1, "-60", "Shop", id: "1")
        let first = ofx(
            shop,
            OFXRow(day: 1, "-2", "Fee", id: "1"),
            OFXRow(day: 2, "-5", "A", id: ""),
            OFXRow(day: 3, "-5", "B", id: "2")
        )
        let numberedAfresh = ofx(
            OFXRow(day: 3, "-5", "B", id: "1"),
            OFXRow(day: 4, "-5", "B", id: "2")
        )
        let renumbered = ofx(
            OFXRow(day: 1, "-60", "Shop", id: "x"),
            OFXRow(day: 1, "-2", "Fee", id: "y"),
            OFXRow(day: 2, "-5", "A", id: "z")
        )
        let reworded = ofx(OFXRow(day: 1, "-60", "Shop, reworded", id: "1"))
        try await home.import(first)

        #expect(try await home.import(numberedAfresh).imported == 1)
        #expect(try await home.import(renumbered).imported == 0)
        #expect(try await home.import(reworded).imported == 0)
        #expect(try await home.import(ofx(shop), into: "Cash").imported == 1)
    }

    @Test func idsTellApartTwinsThatTwoStatementsShare() async throws {
        let earlier = ofx(
            OFXRow(day: 1, "-9", "Lunch", id: "a"),
            OFXRow(day: 2, "-2", "Bus", id: "b")
        )
        let later = ofx(OFXRow(day: 2, "-2", "Bus", id: "c"), OFXRow(day: 3, "-4", "Tea", id: "d"))
        try await home.import(earlier)

        #expect(try await home.import(later).imported == 2)
    }

    @Test func aHandEnteredRowIsClearedOnceByTheNearestRow() async throws {
        let entered = try await home.add("-5", "My baker", on: "2026-03-04", category: "Food")
        try await home.add("-7", "Too early", on: "2026-02-20")
        let file = csv("2026-03-01,FIRST,-5", "2026-03-05,BAKERY 12,-5", "2026-03-06,OTHER,-7")

        let outcome = try await home.import(file)

        var cleared = entered
        cleared.status = .cleared
        cleared.originalPayee = "BAKERY 12"
        #expect(outcome.imported == 2)
        #expect(outcome.matched == 1)
        #expect(try await home.rows().contains(cleared))
        #expect(try await home.payeesOldestFirst() == ["Too early", "FIRST", "My baker", "OTHER"])
        #expect(try await home.import(file).duplicates == 3)
    }

    @Test func asManyEnteredRowsAsPossibleAreMatched() async throws {
        try await home.add("-15", on: "2026-03-02")
        try await home.add("-15", on: "2026-03-06")
        let file = csv("2026-03-05,A,-15", "2026-03-10,B,-15", "2026-03-10,C,-15")

        #expect(try await home.import(file).matched == 2)
    }

    @Test func anImportAppliesRulesAndIsOneUndoStep() async throws {
        try await home.rule("bus", "Travel")
        try await home.add("-1", on: "2026-03-02")
        let file = csv("2026-03-01,City bus,-2", "2026-03-02,Tea,-1")
        let rowsBefore = try await home.rows()

        let preview = try await home.import(file, isDryRun: true)
        #expect(try await home.rows() == rowsBefore)

        #expect(try await home.import(file) == preview)
        #expect(try await home.rows().last?.category == "Travel")

        // An import that brings nothing leaves no step, so undo takes back the first.
        try await home.import(file)
        try await home.undo()
        #expect(try await home.rows() == rowsBefore)
        #expect(try await home.import(file) == preview)
    }

    @Test func saysWhenACategorysNameIsCut() async throws {
        let longName = String(repeating: "x", count: Name.longest + 1)

        let outcome = try await home.import("!Type:Bank\nD2026-03-01\nT-1\nPShop\nL\(longName)\n^")

        #expect(outcome.warnings == [.categoriesShortened(count: 1, limit: Name.longest)])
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
        let answers = try await other.question(about: export)
        try await other.import(export, .sourceAccount("Bank"))
        try await other.import(export, into: "Yen", .sourceAccount("Yen"))
        #expect(answers == [.sourceAccount("Bank"), .sourceAccount("Yen")])
        #expect(try await other.export(.csv) == export)
    }
}
