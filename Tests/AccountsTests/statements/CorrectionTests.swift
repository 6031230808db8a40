import Testing

@testable import Accounts

/// OFX rows that replace or delete earlier ones.
struct CorrectionTests {
    let home: Household
    let original = ofx(
        OFXRow(day: 1, "-50", "Cafe", id: "A"),
        OFXRow(day: 2, "-80", "Hotel", id: "B")
    )
    let correction = ofx(
        OFXRow(day: 1, "-55", "Cafe", id: "A2", replaces: "A"),
        OFXRow(day: 2, "-80", "Hotel", id: "B2", deletes: "B"),
        OFXRow(day: 5, "-1", "Gum", id: "C")
    )

    init() async throws {
        home = try await .withAccounts()
    }

    private func amountsOldestFirst() async throws -> [String] {
        try await home.rows().map(\.amount.decimal).reversed()
    }

    @Test func replacesOneRowAndDeletesAnotherAlsoWhenTheFilesComeAgain() async throws {
        try await home.import(original)

        let outcome = try await home.import(correction)

        #expect(outcome.counts == "1 new (-1.00 USD), 2 corrected")
        #expect(
            outcome.correctionTexts == [
                "The bank corrects #1 Cafe (-50.00 on 2026-03-01) to Cafe (-55.00 on 2026-03-01).",
                "The bank deletes #2 Hotel (-80.00 on 2026-03-02).",
            ]
        )
        #expect(try await home.import(original).counts == "nothing new, 2 already there")
        #expect(try await home.import(correction).counts == "nothing new, 3 already there")
        #expect(try await amountsOldestFirst() == ["-55.00", "-1.00"])
    }

    @Test func waitsForRowsThatAreImportedLater() async throws {
        let early = try await home.import(correction)
        let late = try await home.import(original)

        #expect(early.corrections.map(\.needsChecking) == [true, true])
        #expect(late.imported == 0)
        #expect(late.correctionTexts.count == 2)
        #expect(try await home.import(original).duplicates == 2)
        #expect(try await amountsOldestFirst() == ["-55.00", "-1.00"])
    }

    @Test func appliesToARowOfTheSameFileWithoutAWarning() async throws {
        let outcome = try await home.import(original + correction)

        #expect(outcome.warningTexts.isEmpty)
        #expect(try await amountsOldestFirst() == ["-55.00", "-1.00"])
    }

    @Test func aDryRunChangesNothingAndUndoTakesAllBack() async throws {
        try await home.import(original)
        let rowsBefore = try await home.rows()

        let preview = try await home.import(correction, isDryRun: true)
        #expect(try await home.rows() == rowsBefore)

        try await home.import(correction)
        #expect(try await home.undo() == "Imported a statement into Bank (1 new, 2 corrected)")
        #expect(try await home.rows() == rowsBefore)
        #expect(try await home.import(correction) == preview)
    }

    @Test func keepsWhatTheUserHasChanged() async throws {
        try await home.import(original)
        try await home.edit(1, TransactionDraft(payee: "Lunch", category: "Food"))

        try await home.import(correction)

        let lunch = try #require(try await home.rows().last)
        #expect(lunch.payee == "Lunch")
        #expect(lunch.category == "Food")
        #expect(lunch.amount == dollars(-5500))
    }

    @Test func doesNotBringBackARowThatTheUserDeleted() async throws {
        try await home.import(original)
        try await home.delete(1)

        try await home.import(correction)

        #expect(try await home.payeesOldestFirst() == ["Gum"])
    }

    @Test func leavesReconciledRowsToTheUser() async throws {
        try await home.import(original)
        try await home.reconcile("870")

        let outcome = try await home.import(correction)

        #expect(outcome.corrected == 0)
        #expect(outcome.warningTexts.count { $0.contains("it is reconciled") } == 2)
        #expect(try await amountsOldestFirst() == ["-50.00", "-80.00", "-1.00"])
    }

    @Test func leavesTheAmountOfASplitToTheUser() async throws {
        try await home.import(original)
        try await home.split(1, ["Food": "-30", "Tips": "-20"])

        let outcome = try await home.import(correction)

        #expect(outcome.warningTexts.count { $0.contains("it is split") } == 1)
        #expect(try await amountsOldestFirst() == ["-50.00", "-1.00"])
    }

    @Test func picksTheLikestOfTwoRowsThatShareTheID() async throws {
        let fee = OFXRow(day: 1, "-2", "Fee", id: "A")
        try await home.import(ofx(fee, OFXRow(day: 1, "-50", "Cafe", id: "A")))

        try await home.import(ofx(OFXRow(day: 1, "-55", "Cafe", id: "A2", replaces: "A")))

        #expect(try await amountsOldestFirst() == ["-2.00", "-55.00"])
    }

    @Test func aCorrectionMayKeepTheID() async throws {
        let sameID = ofx(OFXRow(day: 1, "-55", "Cafe", id: "A", replaces: "A"))

        for file in [original, sameID, original, sameID] {
            try await home.import(file)
        }

        #expect(try await amountsOldestFirst() == ["-55.00", "-80.00"])
    }

    @Test func aChargeThatIsDeletedAndMadeAgainCountsOnce() async throws {
        try await home.import(original)
        let rebilled = ofx(
            OFXRow(day: 2, "-80", "Hotel", id: "B2", deletes: "B"),
            OFXRow(day: 2, "-80", "Hotel", id: "B3")
        )

        try await home.import(rebilled)

        #expect(try await amountsOldestFirst() == ["-50.00", "-80.00"])
    }

    @Test func removesCorrectionsThatWereOnceImportedAsSpending() async throws {
        let corrections = ofx(
            OFXRow(day: 1, "-55", "Cafe", id: "A2", replaces: "A"),
            OFXRow(day: 3, "-80", "Hotel", id: "B2", deletes: "B")
        )
        try await home.import(original)
        try await home.import(corrections.replacing("<CORRECT", with: "<IGNORED"))
        #expect(try await home.rows().count == 4)

        try await home.import(corrections)

        #expect(try await amountsOldestFirst() == ["-55.00"])
    }

    @Test func theCorrectedRowIsKnownInAnotherFormat() async throws {
        try await home.import(original)
        try await home.import(correction)

        #expect(try await home.import(csv("2026-03-01,Cafe,-55")).duplicates == 1)
    }
}
