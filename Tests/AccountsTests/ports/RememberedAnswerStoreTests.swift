import Testing

@testable import Accounts

/// The contract of `RememberedAnswerStore`, which the fake keeps as SQLite does.
struct RememberedAnswerStoreTests {
    typealias Adapter = Household.Adapter

    private func remember(_ answers: [StatementAnswer], in home: Household) async throws {
        let result = await home.books.change(\.accounts, \.rememberedAnswers) { accounts, store in
            let bank = try AccountLookup(accounts).account(named: "Bank")
            for answer in answers {
                try store.remember(answer, for: bank, layout: "ofx")
            }
            return Change((), .statement(.pairedTransfers(count: answers.count)))
        }
        _ = try result.get()
    }

    private func answers(
        in home: Household,
        account name: String = "Bank",
        layout: String = "ofx"
    ) async throws -> [StatementAnswer] {
        let result = await home.books.read(\.accounts, \.rememberedAnswers) { accounts, store in
            try store.answers(for: AccountLookup(accounts).account(named: name), layout: layout)
        }
        return try result.get()
    }

    @Test(arguments: Adapter.allCases)
    func keepsAnAnswerOnEveryTopic(adapter: Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let given: [StatementAnswer] = [
            .sourceAccount("Joe's"),
            .moneyOut("Meno"),
            .columns(try ColumnChoice(typed: "date=1,amount=Net")),
            .dateOrder(.mdy),
            .decimalMark(.comma),
            .invert(true),
        ]

        try await remember(given, in: home)

        let stored = try await answers(in: home)
        #expect(stored.count == given.count)
        #expect(given.allSatisfy(stored.contains))
    }

    @Test(arguments: Adapter.allCases)
    func keepsAccountsAndLayoutsApart(adapter: Adapter) async throws {
        let home = try await Household.withAccounts(adapter)

        try await remember([.invert(true)], in: home)

        #expect(try await answers(in: home, account: "Cash").isEmpty)
        #expect(try await answers(in: home, layout: "qif").isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func aNewAnswerReplacesTheOldUntilItIsUndone(adapter: Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        try await remember([.dateOrder(.dmy)], in: home)

        try await remember([.dateOrder(.mdy)], in: home)
        try await remember([.dateOrder(.mdy)], in: home)
        #expect(try await answers(in: home) == [.dateOrder(.mdy)])

        // Giving the same answer again made no step of its own.
        try await home.undo()
        #expect(try await answers(in: home) == [.dateOrder(.dmy)])
    }
}
