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
                try ports.categories.assign("Lost", to: [3])
                throw AccountsError.tooLarge
            }
        }

        #expect(try await home.usingPorts { try $0.categories.all() } == ["Food", "Home"])
    }

    @Test(arguments: Household.Adapter.allCases)
    func returnsARefusedValueButKeepsNothing(adapter: Household.Adapter) async throws {
        let home = try Household(adapter)

        let result = await home.repository.write(keepingIf: { _ in false }) { ports in
            try ports.rules.add(rule).text
        }

        #expect(result == .success("deli"))
        #expect(try await home.usingPorts { try $0.rules.all() } == [])
    }
}
