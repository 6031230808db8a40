import Testing

@testable import Accounts

struct UndoHistoryTests {
    let author = UndoStep.Author(rawValue: 7)

    @Test(arguments: Household.Adapter.allCases)
    func takesBackWhatOneStepWroteThroughSeveralPorts(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        let before = try await home.export(.json)
        try await record("Tidied", in: home) { ports in
            try ports.categories.rename("Food", to: "Meals")
            try ports.rules.add(Rule(text: "deli", category: "Meals"))
            try ports.transactions.delete(#require(try ports.transactions.find(2)))
        }
        let step = try await lastStep(in: home)
        #expect(step?.label == "Tidied")
        #expect(step?.author == author)

        try await home.usingPorts { try $0.undoHistory.undoLastStep() }

        #expect(try await home.export(.json) == before)
    }

    @Test(arguments: Household.Adapter.allCases)
    func keepsNoStepThatWroteNothingOrHasNoLabel(adapter: Household.Adapter) async throws {
        let home = try Household(adapter)

        try await record("Looked", in: home) { _ = try $0.rules.all() }
        try await record(nil, in: home, addRule)

        #expect(try await lastStep(in: home) == nil)
    }

    @Test(arguments: Household.Adapter.allCases)
    func neverGivesTheIDOfAnUndoneStepAgain(adapter: Household.Adapter) async throws {
        let home = try Household(adapter)
        try await record("First", in: home, addRule)
        let undone = try #require(try await lastStep(in: home))
        try await home.undo()

        try await record("Second", in: home, addRule)

        let later = try #require(try await lastStep(in: home))
        #expect(later.id > undone.id)
    }

    @Sendable private func addRule(to ports: BooksPorts) throws {
        try ports.rules.add(Rule(text: "deli", category: "Lunch"))
    }

    private func record(
        _ label: String?,
        in home: Household,
        _ body: @Sendable (BooksPorts) throws -> Void
    ) async throws {
        try await home.usingPorts { ports in
            try ports.undoHistory.record(by: author, label: { label }) { try body(ports) }
        }
    }

    private func lastStep(in home: Household) async throws -> UndoStep? {
        try await home.usingPorts { try $0.undoHistory.lastStep() }
    }
}
