import Testing

@testable import Accounts

struct TransactionStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func filtersTransactionsNewestFirst(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)
        let firstOfMarch = try day("2026-03-01")
        func ids(_ filter: TransactionFilter) async throws -> [Int] {
            try await home.usingPorts { try $0.transactions.all(matching: filter).map(\.id) }
        }

        #expect(try await ids(TransactionFilter()) == [5, 4, 1, 2, 3])
        #expect(try await ids(TransactionFilter(accountID: 2)) == [5])
        #expect(try await ids(TransactionFilter(from: firstOfMarch, to: firstOfMarch)) == [2])
        #expect(try await ids(TransactionFilter(search: "CAFE ann")) == [1])
        #expect(try await ids(TransactionFilter(search: "30")) == [2])
        #expect(try await ids(TransactionFilter(category: "Food")) == [1, 2])
        #expect(try await ids(TransactionFilter(onlyUncategorised: true)) == [3])
        #expect(try await ids(TransactionFilter(statuses: [.cleared])) == [3])
    }

    @Test(arguments: Household.Adapter.allCases)
    func givesAPage(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)

        let page = try await home.usingPorts { ports in
            try ports.transactions.page(matching: TransactionFilter(), skipping: 2, limit: 1)
        }

        #expect(page.map(\.id) == [1])
    }

    @Test(arguments: Household.Adapter.allCases)
    func savingReplacesEveryPart(adapter: Household.Adapter) async throws {
        try await Household.withTransactions(adapter).usingPorts { ports in
            var market = try #require(try ports.transactions.find(2))
            market.payee = "Bazaar"
            market.note = "Saturday"
            market.amount = dollars(-300)
            market.splits = [
                Transaction.Split(category: "Toys", amount: dollars(-200)),
                Transaction.Split(category: "Books", amount: dollars(-100)),
            ]

            try ports.transactions.save(market)

            #expect(try ports.transactions.find(2) == market)
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func namesTheOtherSideOfATransfer(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)

        let sent = try await home.usingPorts { try $0.transactions.find(4) }

        #expect(sent?.counterpart == Transaction.Counterpart(id: 5, accountName: "Cash"))
    }

    @Test(arguments: Household.Adapter.allCases)
    func deletingTakesTheSplitsToo(adapter: Household.Adapter) async throws {
        try await Household.withTransactions(adapter).usingPorts { ports in
            let market = try #require(try ports.transactions.find(2))

            try ports.transactions.delete(market)

            #expect(try ports.transactions.find(2) == nil)
            #expect(try ports.categories.all() == ["Food"])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func setsTheStatusOfOnlyTheGivenOnes(adapter: Household.Adapter) async throws {
        try await Household.withTransactions(adapter).usingPorts { ports in
            try ports.transactions.setStatus(.reconciled, of: [1, 3])

            let filter = TransactionFilter(statuses: [.reconciled])
            #expect(try ports.transactions.all(matching: filter).map(\.id) == [1, 3])
        }
    }
}
