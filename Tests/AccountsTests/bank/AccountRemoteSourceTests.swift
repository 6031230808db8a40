import CoreDomain
import CoreFiles
import TestSupport
import Testing

@testable import Accounts

/// The contract of the port, which the fake must keep as well as SimpleFIN's client does.
struct AccountRemoteSourceTests {
    enum Adapter: CaseIterable { case fake, simpleFIN }

    let bank: FakeBank
    let folder: TemporaryFolder

    init() throws { (bank, folder) = (try FakeBank(), try TemporaryFolder()) }

    func make(_ adapter: Adapter) throws -> any AccountRemoteSource {
        guard adapter == .fake else {
            return SimpleFINRemoteSource(
                secrets: SecretsFile(path: folder.path("secret")),
                transport: LoopbackServer.transport,
                time: ManualClock()
            )
        }
        let account = RemoteAccount(
            id: .init(organisation: "North", account: "1"),
            name: "Checking",
            bank: "North",
            balance: .init(date: try day("2026-03-14"), amount: dollars(57_000)),
            rows: try read(csv("2026-01-05,Row a,100", "2026-03-10,Row b,-30")).rows
        )
        return FakeRemoteSource([account])
    }

    @Test(arguments: Adapter.allCases)
    func aTokenGivesAccessOnceAndUntilDisconnecting(adapter: Adapter) async throws {
        let remote = try make(adapter)
        #expect(await remote.fetch(nil, only: nil) == .failure(.bank(.notConnected)))
        try await remote.connect(token: bank.token).get()
        #expect(await remote.isConnected() == .success(true))
        try await remote.disconnect().get()
        #expect(await remote.connect(token: bank.token).failure == .bank(.tokenRefused))
        #expect(await remote.isConnected() == .success(false))
    }

    @Test(arguments: Adapter.allCases)
    func givesTheRowsOfTheDaysThatWereAskedFor(adapter: Adapter) async throws {
        let remote = try make(adapter)
        try await remote.connect(token: bank.token).get()
        let bare = try #require(try await remote.fetch(nil, only: nil).get().accounts.first)
        #expect(bare.rows.isEmpty && bare.balance.amount == dollars(57_000))
        let march = try await remote.fetch(day("2026-01-06")...day("2026-03-10"), only: bare.id)
            .get()
        #expect(march.accounts.first?.rows.map(\.payee) == ["Row b"])
    }

    @Test(arguments: Adapter.allCases)
    func aRefreshThatFailsStillGivesTheStoredAccount(adapter: Adapter) async throws {
        let (remote, home) = (try make(adapter), try Household(.fake))
        try await remote.connect(token: bank.token).get()
        let service = BankService(remote: remote, local: home.books, time: home.time)
        _ = try await SyncBankUseCase(bank: service, books: home.books, time: home.time)
            .execute(
                SyncRequest()
            ).get()
        try await remote.disconnect().get()
        let snapshot = try await DefaultAccountRepository(
            local: home.books,
            remote: remote,
            time: home.time
        )
        .account(named: "Checking", refresh: true).get()
        #expect(
            snapshot.failure == .bank(.notConnected) && snapshot.account.balance == dollars(57_000)
        )
    }
}
