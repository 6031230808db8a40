import TestSupport
import Testing

@testable import Accounts

struct BooksRepositoryTests {
    let rule = Rule(text: "deli", category: "Lunch")

    @Test(arguments: Household.Adapter.allCases)
    func keepsWhatATransactionWrote(adapter: Household.Adapter) async throws {
        let home = try Household(adapter)

        try await home.usingPorts { try $0.rules.add(rule) }

        #expect(await home.repository.read { try $0.categories.all() } == .success(["Lunch"]))
    }

    @Test(arguments: Household.Adapter.allCases)
    func keepsNothingFromAnyPortAfterAnError(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)

        await #expect(throws: AccountsError.tooLarge) {
            try await home.usingPorts { ports in
                try ports.rules.add(rule)
                try ports.categories.rename("Food", to: "Lost")
                throw AccountsError.tooLarge
            }
        }

        #expect(try await home.usingPorts { try $0.categories.all() } == ["Food", "Home"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func returnsARefusedValueButKeepsNothing(adapter: Household.Adapter) async throws {
        let home = try Household(adapter)

        let result: ConsentResult<Int> = await home.repository.change { ports in
            try ports.rules.add(rule)
            return .needsConsent(.arrivesEarly)
        }

        #expect(result == .success(.needsConsent(.arrivesEarly)))
        #expect(try await home.usingPorts { try $0.rules.all() } == [])
    }

    @Test(arguments: Household.Adapter.allCases)
    func undoesAndRedoesWhatAChangeWroteThroughSeveralPorts(
        adapter: Household.Adapter
    ) async throws {
        let home = try await Household.withTransactions(adapter)
        let before = try await home.export(.json)
        _ = try await home.repository.change { ports in
            try ports.categories.rename("Food", to: "Meals")
            try ports.rules.add(rule)
            try ports.transactions.delete(#require(try ports.transactions.find(2)))
            return Change((), .renamedCategory("Food", to: "Meals"))
        }.get()
        let after = try await home.export(.json)

        #expect(try await home.undo() == "Renamed Food to Meals")
        #expect(try await home.export(.json) == before)

        try await home.redo()
        #expect(try await home.export(.json) == after)
    }

    @Test(arguments: Household.Adapter.allCases)
    func keepsNoStepThatWroteNothingOrWasWrittenWithoutUndo(
        adapter: Household.Adapter
    ) async throws {
        let home = try Household(adapter)

        _ = try await home.repository.change { _ in Change((), .removedRules([])) }.get()
        try await home.usingPorts { try $0.rules.add(rule) }

        await #expect(throws: Household.NothingLeft.self) { try await home.undo() }
    }
}
