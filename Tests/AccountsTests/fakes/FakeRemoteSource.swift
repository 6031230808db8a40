import CoreDomain

@testable import Accounts

/// A bank that needs no server. It takes any token once.
actor FakeRemoteSource: AccountRemoteSource {
    private let accounts: [RemoteAccount]
    private var claimed: Set<String> = []
    private var hasAccess = false

    init(_ accounts: [RemoteAccount]) { self.accounts = accounts }

    func isConnected() -> Result<Bool, AccountsError> { .success(hasAccess) }

    func connect(token: String) -> Result<Void, AccountsError> {
        guard claimed.insert(token).inserted else { return .failure(.bank(.tokenRefused)) }
        hasAccess = true
        return .success(())
    }

    func disconnect() -> Result<Void, AccountsError> {
        hasAccess = false
        return .success(())
    }

    func fetch(_ days: ClosedRange<CalendarDay>?, only id: RemoteAccount.ID?) -> Result<
        BankReply, AccountsError
    > {
        guard hasAccess else { return .failure(.bank(.notConnected)) }
        var reply = BankReply(accounts: accounts.filter { $0.id == id ?? $0.id })
        for index in reply.accounts.indices {
            reply.accounts[index].rows.removeAll { days?.contains($0.date) != true }
        }
        return .success(reply)
    }
}
