import Testing

@testable import Accounts

struct ActionWordingTests {
    @Test(arguments: [FakeActionWording(), SummaryWording()] as [any ActionWording])
    func aLabelNamesItsSubjectAndTellsActionsApart(wording: any ActionWording) {
        let renamed = wording.label(for: .renamedCategory("Food", to: "Meals"))
        let merged = wording.label(for: .mergedCategory("Food", into: "Meals"))

        #expect(renamed.contains("Food"))
        #expect(renamed.contains("Meals"))
        #expect(renamed != merged)
    }
}
