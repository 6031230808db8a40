import CoreDomain
import CoreFiles
import TestSupport
import Testing

@testable import Accounts

/// The contract of `AccountRemoteSource`.
struct AccountRemoteSourceTests {
    enum Adapter: CaseIterable { case fake, simpleFIN }

    let bank: FakeBank
    let folder: TemporaryFolder
    let token: SetupToken

    init() throws {
        bank = try FakeBank()
        folder = try TemporaryFolder()
        token = SetupToken(text: bank.token)
    }

    @Test(arguments: Adapter.allCases)
    func aTokenGivesAccessOnceAndUntilDisconnecting(adapter: Adapter) async throws {
        let remote = try makeRemote(adapter)
        #expect(await remote.fetch(nil, only: nil) == .failure(.bank(.notConnected)))

        try await remote.connect(token: token).get()
        #expect(await remote.isConnected() == .success(true))

        try await remote.disconnect().get()
        #expect(await remote.connect(token: token).failure == .bank(.tokenRefused))
        #expect(await remote.isConnected() == .success(false))
    }

    @Test(arguments: Adapter.allCases)
    func withoutDaysGivesOnlyBalances(adapter: Adapter) async throws {
        let remote = try makeRemote(adapter)
        try await remote.connect(token: token).get()

        let account = try #require(await remote.fetch(nil, only: nil).get().accounts.first)

        #expect(account.id == RemoteAccount.ID(organisation: "north.example", account: "1"))
        #expect(account.balance?.amount == dollars(57_000))
        #expect(account.rows.isEmpty)
    }

    @Test(arguments: Adapter.allCases)
    func givesTheRowsOfTheDaysThatWereAskedFor(adapter: Adapter) async throws {
        let remote = try makeRemote(adapter)
        try await remote.connect(token: token).get()

        let reply = try await remote.fetch(day("2026-01-06")...day("2026-03-10"), only: "1").get()

        #expect(reply.accounts.first?.rows.map(\.payee) == ["Row b"])
    }

    private func makeRemote(_ adapter: Adapter) throws -> any AccountRemoteSource {
        switch adapter {
        case .fake:
            try FakeAccountRemoteSource()
        case .simpleFIN:
            SimpleFINRemoteSource(
                secrets: SecretsFile(path: folder.path("secret")),
                transport: LoopbackServer.transport,
                time: ManualClock()
            )
        }
    }
}
