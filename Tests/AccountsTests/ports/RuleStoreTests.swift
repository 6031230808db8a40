import Testing

@testable import Accounts

struct RuleStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func listsRulesOldestFirst(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            let older = try ports.rules.add(Rule(text: "zoo", category: "Outings"))
            let newer = try ports.rules.add(Rule(text: "bus", category: "Travel"))

            #expect(older.id < newer.id)
            #expect(try ports.rules.all() == [older, newer])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func deletesOnlyTheGivenRule(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            let kept = try ports.rules.add(Rule(text: "bus", category: "Travel"))
            let deleted = try ports.rules.add(Rule(text: "tram", category: "Travel"))

            try ports.rules.delete(deleted)

            #expect(try ports.rules.all() == [kept])
        }
    }
}
