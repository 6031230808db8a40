import TestSupport
import Testing

@testable import Accounts

/// The contract of `AccountRepository`. Checking is empty in the books, and has 570.00 at the bank.
struct AccountRepositoryTests {
    enum Adapter: CaseIterable { case fake, real }

    @Test(arguments: Adapter.allCases)
    func withoutARefreshGivesWhatIsStored(adapter: Adapter) async throws {
        let repository = try await makeRepository(adapter)

        let snapshot = try await repository.account(named: "checking", refresh: false).get()

        #expect(snapshot.account.balance == dollars(0))
        #expect(snapshot.refreshed == nil)
    }

    @Test(arguments: Adapter.allCases)
    func aRefreshStoresWhatTheBankHas(adapter: Adapter) async throws {
        let repository = try await makeRepository(adapter)

        let fresh = try await repository.account(named: "Checking", refresh: true).get()
        let stored = try await repository.account(named: "Checking", refresh: false).get()

        #expect(fresh.refreshed != nil)
        #expect(fresh.account.balance == dollars(57_000))
        #expect(stored.account == fresh.account)
    }

    @Test(arguments: Adapter.allCases)
    func aRefreshThatFailsStillGivesTheStoredAccount(adapter: Adapter) async throws {
        let repository = try await makeRepository(adapter, isConnected: false)

        let snapshot = try await repository.account(named: "Checking", refresh: true).get()

        #expect(snapshot.failure == .bank(.notConnected))
        #expect(snapshot.account.balance == dollars(0))
    }

    @Test(arguments: Adapter.allCases)
    func anUnknownNameFails(adapter: Adapter) async throws {
        let repository = try await makeRepository(adapter)

        let result = await repository.account(named: "Zoo", refresh: true)

        #expect(result == .failure(.unknownAccount("Zoo", nearest: nil)))
    }

    private func makeRepository(
        _ adapter: Adapter,
        isConnected: Bool = true
    ) async throws -> any AccountRepository {
        let home = try Household(.fake)
        try await home.open("Checking")
        let remote = try await FakeAccountRemoteSource.connected()
        let remoteAccount = try #require(await remote.fetch(nil, only: nil).get().accounts.first)
        let linkAccount = LinkAccountUseCase(books: home.books)
        let stored = try await linkAccount.execute(remoteAccount, to: "Checking").get().value
        if !isConnected {
            try await remote.disconnect().get()
        }

        switch adapter {
        case .real:
            return DefaultAccountRepository(local: home.books, remote: remote, time: home.time)
        case .fake:
            var refreshed = stored
            refreshed.opening = dollars(57_000)
            return FakeAccountRepository(
                stored: stored,
                afterRefresh: isConnected ? .success(refreshed) : .failure(.bank(.notConnected))
            )
        }
    }
}
