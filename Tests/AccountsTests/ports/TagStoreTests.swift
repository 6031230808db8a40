import Testing

@testable import Accounts

struct TagStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func countsTheTransactionsOfEachTag(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.edit(1, TransactionDraft(addedTags: ["Trip", "Tax"]))
        try await home.edit(2, TransactionDraft(addedTags: ["Trip"]))

        let tags = try await home.usingPorts { try $0.tags.all() }

        let counts = Dictionary(uniqueKeysWithValues: tags.map { ($0.name, $0.transactionCount) })
        #expect(counts == ["Tax": 1, "Trip": 2])
    }

    @Test(arguments: Household.Adapter.allCases)
    func aFilterFindsWholeTagsAndASearchFindsParts(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        try await home.edit(1, TransactionDraft(addedTags: ["Trip", "100%"]))
        try await home.edit(2, TransactionDraft(addedTags: ["Trip 2", "Été"]))

        #expect(try await home.rows(FilterDraft(tags: ["trip"])).map(\.id) == [1])
        #expect(try await home.rows(FilterDraft(tags: ["Trip", "Été"])).isEmpty)
        #expect(try await home.rows(FilterDraft(tags: ["%"])).isEmpty)
        #expect(try await home.rows(FilterDraft(onlyUntagged: true)).map(\.id) == [5, 4, 3])
        #expect(try await home.rows(FilterDraft(search: "trip")).map(\.id) == [1, 2])
        #expect(try await home.rows(FilterDraft(search: "ete")).map(\.id) == [2])
    }
}
