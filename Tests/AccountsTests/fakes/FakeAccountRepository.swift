@testable import Accounts

/// One stored account, and what a refresh makes of it.
actor FakeAccountRepository: AccountRepository {
    private var stored: Account
    private let refreshResult: Result<Account, AccountsError>

    init(stored: Account, afterRefresh refreshResult: Result<Account, AccountsError>) {
        self.stored = stored
        self.refreshResult = refreshResult
    }

    func account(named name: String, refresh: Bool) -> Result<AccountSnapshot, AccountsError> {
        guard Name.isSame(name, stored.name) else {
            return .failure(.unknownAccount(name, nearest: nil))
        }
        guard refresh else { return .success(snapshot()) }

        switch refreshResult {
        case .success(let account):
            stored = account
            return .success(snapshot(refreshed: SyncOutcome()))
        case .failure(let error):
            return .success(snapshot(failure: error))
        }
    }

    private func snapshot(
        refreshed: SyncOutcome? = nil,
        failure: AccountsError? = nil
    ) -> AccountSnapshot {
        AccountSnapshot(
            account: stored,
            isLinked: true,
            age: nil,
            refreshed: refreshed,
            failure: failure
        )
    }
}
