import TestSupport
import Testing

@testable import Accounts

@MainActor
struct RequestAllowanceTests {
    let bank: FakeBank
    let app: TestApp<AccountsFeature>

    init() async throws {
        bank = try FakeBank()
        app = try await .connected(to: bank)
    }

    @Test func theAllowanceComesBackAfterADay() async throws {
        try await app.run("sync", "--since", "2020-06-01")
        #expect(bank.requestCount == 24)
        #expect(await app.refusal("sync")?.contains("24 requests a day") == true)

        app.clock.advance(by: .seconds(86_401))
        #expect(await app.refusal("sync") == nil)
    }

    @Test(arguments: [403, 429, 500])
    func failedRequestsCount(status: Int) async throws {
        bank.change { $0.lastingTrouble.status = status }

        for _ in 1...15 {
            _ = await app.refusal("sync")
            _ = await app.refusal("link")
        }

        #expect(bank.requestCount == 24)
        #expect(await app.refusal("link")?.contains("24 requests a day") == true)
    }

    @Test func aSyncThatCannotFinishSendsNothing() async throws {
        #expect(await app.refusal("sync", "--since", "2010-01-01")?.contains("further") == true)
        #expect(bank.requestCount == 0)
    }

    @Test func requestsAtTheSameTimeShareTheAllowance() async throws {
        let home = try Household()
        let remote = try await FakeAccountRemoteSource.connected()
        let downloader = BankDownloader(remote: remote, books: home.books, time: home.time)

        await withTaskGroup(of: Void.self) { group in
            for _ in 1...40 {
                group.addTask { _ = try? await downloader.balances() }
            }
        }

        #expect(await remote.fetchCount == 24)
    }
}
