import CoreDomain

@testable import Accounts

/// A bank that needs no server. It has `FakeBank`'s account at North, and takes any token once.
actor FakeAccountRemoteSource: AccountRemoteSource {
    private(set) var fetchCount = 0
    private let accounts: [RemoteAccount]
    private var claimedTokens: Set<SetupToken> = []
    private var hasAccess = false

    init() throws {
        let checking = RemoteAccount(
            id: RemoteAccount.ID(organisation: "north.example", account: "1"),
            name: "Checking",
            bank: "North",
            currency: .standard,
            balance: BankStatement.Balance(date: try day("2026-03-14"), amount: dollars(57_000)),
            rows: try read(csv("2026-01-05,Row a,100", "2026-03-10,Row b,-30")).rows
        )
        accounts = [checking]
    }

    static func connected() async throws -> FakeAccountRemoteSource {
        let remote = try FakeAccountRemoteSource()
        try await remote.connect(token: SetupToken(text: "token")).get()
        return remote
    }

    func isConnected() -> Result<Bool, AccountsError> { .success(hasAccess) }

    func connect(token: SetupToken) -> Result<Void, AccountsError> {
        guard claimedTokens.insert(token).inserted else { return .failure(.bank(.tokenRefused)) }
        hasAccess = true
        return .success(())
    }

    func disconnect() -> Result<Void, AccountsError> {
        hasAccess = false
        return .success(())
    }

    func fetch(
        _ days: ClosedRange<CalendarDay>?,
        only accountID: String?
    ) -> Result<BankReply, AccountsError> {
        guard hasAccess else { return .failure(.bank(.notConnected)) }
        fetchCount += 1

        var wanted = accounts.filter { accountID == nil || $0.id.account == accountID }
        for index in wanted.indices {
            wanted[index].rows.removeAll { days?.contains($0.date) != true }
        }
        return .success(BankReply(accounts: wanted))
    }
}
