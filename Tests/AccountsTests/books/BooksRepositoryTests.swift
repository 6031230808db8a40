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
        let repository = try await furnished(adapter).repository
        let failed: Result<Change<Int>, _> = await repository.change { books in
            try books.setCategory("Lost", of: [3])
            throw AccountsError.tooLarge
        }
        #expect(failed == .failure(.tooLarge))
        _ = try await repository.change {
            Change(try $0.renameCategory("Food", to: "Meals"), "Renamed")
        }.get()
        _ = try await repository.change { _ in Change(0, "Nothing") }.get()
        #expect(await repository.read { try $0.categories() } == .success(["Home", "Meals"]))
        #expect(await repository.undo() == .success("Renamed"))
        #expect(await repository.read { try $0.categories() } == .success(["Food", "Home"]))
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
                    try $0.transactions(filter, skipping: 0, limit: 9).map(\.id)
                } == .success(ids)
            )
        }
        #expect(
            await repository.read { try $0.transactions(.init(), skipping: 2, limit: 1).map(\.id) }
                == .success([1])
        )
    }

    @Test(arguments: Adapter.allCases)
    func sumsWithoutTransfersWhereTheyAreNoSpending(adapter: Adapter) async throws {
        let march = try Month("2026-03")
        try await furnished(adapter).repository.read { books in
            let (bank, totals) = (
                try books.account(named: "Bank"), try books.categoryTotals(in: march)
            )
            #expect(
                Set(totals) == [
                    .init(category: "Food", amount: dollars(-1500)),
                    .init(category: "Home", amount: dollars(-2000)),
                ]
            )
            #expect(try books.monthlyMovement(of: bank) == [march: -4400, march.previous: 7000])
            #expect(try books.total(of: .init(accountID: bank.id), limit: 2) == -1400)
            #expect(
                try books.bankedMovement(
                    of: bank,
                    through: march.last,
                    unclearedBefore: day("2026-03-02")
                ) == 4000
            )
            #expect(try books.payees(limit: 9).map(\.name) == ["Wages", "Market", "Café"])
            #expect(try books.uncategorisedPayees() == [3: "Wages"])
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
        _ = try await home.repository.change { books in
            for id in [1, 2] {
                try books.save(BankLink(remote: remote, accountID: id, checkedAt: now))
            }
            #expect(
                try books.bankLinks() == [BankLink(remote: remote, accountID: 2, checkedAt: now)]
            )
            return Change(try books.noteBankRequest(at: now), "Linked")
        }.get()
        try await home.undo()
        #expect(
            await home.repository.read {
                try [$0.bankLinks().count, $0.bankRequests(in: now...now)]
            }
                == .success([0, 1])
        )
    }
}
