import Testing

@testable import Accounts

struct AccountStoreTests {
    @Test(arguments: Household.Adapter.allCases)
    func givesANewAccountAnIDAndUpdatesASavedOne(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            var account = try ports.accounts.save(account(named: "Bank"))
            #expect(account.isSaved)

            account.name = "Visa"
            account.kind = .card
            account.opening = dollars(-500)
            try ports.accounts.save(account)

            #expect(try ports.accounts.all() == [account])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func listsOpenAccountsFirstByName(adapter: Household.Adapter) async throws {
        try await Household(adapter).usingPorts { ports in
            try ports.accounts.save(account(named: "Attic", isClosed: true))
            try ports.accounts.save(account(named: "Cash"))
            try ports.accounts.save(account(named: "bank"))

            #expect(try ports.accounts.all().map(\.name) == ["bank", "Cash", "Attic"])
        }
    }

    @Test(arguments: Household.Adapter.allCases)
    func knowsEachAccountsMovement(adapter: Household.Adapter) async throws {
        let home = try await Household.withTransactions(adapter)

        let accounts = try await home.usingPorts { try $0.accounts.all() }

        #expect(accounts.map(\.movement) == [2600, 900, 0])
    }

    private func account(named name: String, isClosed: Bool = false) throws -> Account {
        Account(
            name: name,
            kind: .checking,
            opening: dollars(0),
            openedOn: try day("2026-03-14"),
            isClosed: isClosed
        )
    }
}
