import CoreDomain
import TestSupport
import Testing

@testable import Accounts

/// The contract of `BankLinkStore`.
struct BankLinkStoreTests {
    let north = RemoteAccount.ID(organisation: "North", account: "1")
    let login = RemoteAccount.ID(connection: "North", account: "1")

    @Test(arguments: Household.Adapter.allCases)
    func keepsEveryPartOfALink(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let bareLink = BankLink(remote: north, accountID: 1)
        let fullLink = try BankLink(
            remote: login,
            accountID: 2,
            syncedThrough: day("2026-03-14"),
            resumeFrom: day("2026-02-01"),
            openingDay: day("2026-01-01"),
            checkedAt: home.time.now.wall
        )

        try await save([bareLink, BankLink(remote: login, accountID: 2), fullLink], in: home)

        #expect(try await links(in: home) == [bareLink, fullLink])
    }

    @Test(arguments: Household.Adapter.allCases)
    func aLinkReplacesAnyOtherOfEitherAccount(adapter: Household.Adapter) async throws {
        let home = try await Household.withAccounts(adapter)
        let oldLinks = [
            BankLink(remote: north, accountID: 1), BankLink(remote: login, accountID: 2),
        ]
        let newLink = BankLink(remote: north, accountID: 2)

        try await save(oldLinks + [newLink], in: home)

        #expect(try await links(in: home) == [newLink])
    }

    @Test(arguments: Household.Adapter.allCases)
    func undoBringsBackTheLinkButNotTheTimeOfTheLastAnswer(adapter: Household.Adapter) async throws
    {
        let home = try await Household.withAccounts(adapter)
        let now = home.time.now.wall
        try await save([BankLink(remote: north, accountID: 1)], in: home)
        try await save([BankLink(remote: login, accountID: 1, checkedAt: now)], in: home)

        try await home.undo()

        #expect(
            try await links(in: home) == [BankLink(remote: north, accountID: 1, checkedAt: now)]
        )
    }

    private func save(_ newLinks: [BankLink], in home: Household) async throws {
        _ = try await home.books.change(\.bankLinks) { links in
            try newLinks.forEach(links.save)
            return Change((), .bank(.synced(newRows: 0)))
        }.get()
    }

    private func links(in home: Household) async throws -> [BankLink] {
        try await home.books.read(\.bankLinks) { try $0.all() }.get()
    }
}
