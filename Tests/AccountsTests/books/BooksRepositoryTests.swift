import CoreDomain
import Testing

@testable import Accounts

/// The contract of the port, which the fake must keep as well as SQLite does. `BooksPropertyTests` runs on both too.
struct BooksRepositoryTests {
    typealias Adapter = Household.Adapter

    func furnished(_ adapter: Adapter) async throws -> Household {
        let home = try await Household.withAccounts(adapter)
        try await home.add("-5", "Café", on: "2026-03-02", category: "Food", note: "with Ann")
        try await home.split(
            home.add("-30", "Market", on: "2026-03-01").id,
            ["Food": "-10", "Home": "-20"]
        )
        try await home.add("70", "Wages", on: "2026-02-27", isCleared: true)
        try await home.transfer(TransferDraft(from: "Bank", to: "Cash", amount: "9"))
        return home
    }

    @Test(arguments: Adapter.allCases)
    func aStepIsWholeOrNothingAndOnlyAChangeCanBeUndone(adapter: Adapter) async throws {
        let home = try await furnished(adapter)
        let failed: ChangeResult<Int> = await home.books.change(\.categories) { categories in
            try categories.assign("Lost", to: [3])
            throw AccountsError.tooLarge
        }
        #expect(failed == .failure(.tooLarge))
        _ = try await home.books.change(\.categories) {
            Change(try $0.rename("Food", to: "Meals"), .renamedCategory("Food", to: "Meals"))
        }.get()
        _ = try await home.books.change(\.rules) { _ in
            Change(0, .removedBudget(category: "Nothing"))
        }.get()
        #expect(
            await home.books.read(\.categories) { try $0.all() } == .success(["Home", "Meals"])
        )
        #expect(try await home.undo() == "Renamed Food to Meals")
        #expect(await home.books.read(\.categories) { try $0.all() } == .success(["Food", "Home"]))
    }

    @Test(arguments: Adapter.allCases)
    func filtersTransactionsNewestFirst(adapter: Adapter) async throws {
        let (repository, march) = (try await furnished(adapter).repository, try day("2026-03-01"))
        let cases: [(TransactionFilter, [Int])] = [
            (.init(), [5, 4, 1, 2, 3]), (.init(accountID: 2), [5]),
            (.init(from: march, to: march), [2]),
            (.init(search: "CAFE ann"), [1]), (.init(search: "30"), [2]),
            (.init(category: "Food"), [1, 2]),
            (.init(onlyUncategorised: true), [3]), (.init(statuses: [.cleared]), [3]),
        ]
        for (filter, ids) in cases {
            #expect(
                await repository.read {
                    try $0.transactions.page(matching: filter, skipping: 0, limit: 9).map(\.id)
                } == .success(ids)
            )
        }
        #expect(
            await repository.read {
                try $0.transactions.page(matching: .init(), skipping: 2, limit: 1).map(\.id)
            }
                == .success([1])
        )
    }

    @Test(arguments: Adapter.allCases)
    func sumsWithoutTransfersWhereTheyAreNoSpending(adapter: Adapter) async throws {
        let march = try Month("2026-03")
        try await furnished(adapter).repository.read { books in
            let (bank, totals) = (
                try AccountLookup(books.accounts).account(named: "Bank"),
                try books.totals.byCategory(in: march)
            )
            #expect(
                Set(totals) == [
                    .init(category: "Food", amount: dollars(-1500)),
                    .init(category: "Home", amount: dollars(-2000)),
                ]
            )
            #expect(
                try books.totals.monthlyMovement(of: bank) == [march: -4400, march.previous: 7000]
            )
            #expect(try books.totals.sum(ofNewest: 2, matching: .init(accountID: bank.id)) == -1400)
            #expect(
                try books.totals.bankedMovement(
                    of: bank,
                    through: march.last,
                    unclearedBefore: day("2026-03-02")
                ) == 4000
            )
            #expect(try books.categories.payees().map(\.name) == ["Wages", "Market", "Café"])
            #expect(try books.categories.uncategorisedPayees() == [3: "Wages"])
        }.get()
    }

    @Test(arguments: Adapter.allCases)
    func remembersWhatCameFromBanks(adapter: Adapter) async throws {
        let home = try await furnished(adapter)
        let file = csv("01/03/2026,MARKET 7,-30", "02/03/2026,Bus,-2")
        #expect(try await home.import(file, .dateOrder(.dmy)).matched == 1)
        try await home.delete(6)
        #expect(try await home.import(file).duplicates == 2)

        let (remote, now) = (
            RemoteAccount.ID(organisation: "North", account: "1"), home.time.now.wall
        )
        _ = try await home.books.change(\.bankLinks, \.bankRequests) { links, requests in
            for id in [1, 2] {
                try links.save(BankLink(remote: remote, accountID: id, checkedAt: now))
            }
            #expect(
                try links.all() == [BankLink(remote: remote, accountID: 2, checkedAt: now)]
            )
            return Change(try requests.note(at: now), .bank(.synced(newRows: 0)))
        }.get()
        try await home.undo()
        #expect(
            await home.repository.read {
                try [$0.bankLinks.all().count, $0.bankRequests.count(in: now...now)]
            }
                == .success([0, 1])
        )
    }
}
