import CorePresentation

/// The steps of refreshing a register's account from its bank.
enum RegisterBankEvent: Sendable {
    case refreshTapped
    case downloadFinished(Result<PendingSync, AccountsError>)
    case mergeFinished(Result<SyncResult, AccountsError>)
}

extension RegisterReducer {
    static let bankLoad = LoadID()

    /// Only the merge is a commit, so the user's own changes never wait for a slow bank.
    func reduceBank(_ state: inout RegisterState, _ event: RegisterBankEvent) -> Effect {
        switch event {
        case .refreshTapped:
            guard let account = state.accountName, !state.isAskingBank else { return .none }
            state.isAskingBank = true
            return .load(Self.bankLoad) {
                .bank(.downloadFinished(await syncBank.download(account: account)))
            }

        case .downloadFinished(.success(let pending)):
            return .commit { .bank(.mergeFinished(await syncBank.merge(pending))) }

        case .downloadFinished(.failure(let error)):
            state.isAskingBank = false
            return .notify(Notice(error))

        case .mergeFinished(let result):
            state.isAskingBank = false
            return .merge(.notify(Notice(refreshed: result)), refresh(&state))
        }
    }
}
