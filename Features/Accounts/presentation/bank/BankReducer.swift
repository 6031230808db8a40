import CorePresentation

/// What can happen on the bank screen.
enum BankEvent: Sendable {
    case list(ListEvent)
    case statusLoaded(Result<BankStatus, AccountsError>)
    case connectTapped

    case syncTapped
    /// A form or a question has given the details of a sync.
    case syncRequested(SyncRequest)
    case syncEarlierTapped
    case downloadFinished(SyncRequest, Result<PendingSync, AccountsError>)
    case syncFinished(SyncRequest, Result<SyncResult, AccountsError>)

    case linkTapped
    case remoteAccountsLoaded(Result<RemoteAccountList, AccountsError>)

    case disconnectTapped
    case disconnectConfirmed
    case disconnectFinished(Result<Void, AccountsError>)
}

/// The bank screen: it lists the linked accounts, and connects, links, syncs and disconnects.
struct BankReducer: Reducer {
    struct State: Equatable {
        var isConnected = false
        var isWaitingForBank = false
        var accounts = ListState<AccountSnapshot>()
    }

    enum Route: Equatable {
        case connect
        case syncEarlier
        case link(RemoteAccountList)
        case question(StatementQuestion, after: SyncRequest)
        case outcome(SyncOutcome)
    }

    static let remoteAccounts = LoadID()
    static let download = LoadID()

    let getStatus: GetBankStatusUseCase
    let syncBank: SyncBankUseCase
    let listRemoteAccounts: ListRemoteAccountsUseCase
    let disconnectBank: DisconnectBankUseCase

    func refresh(_ state: inout State) -> Effect<BankEvent, Route> {
        .load { .statusLoaded(await getStatus.execute()) }
    }

    func reduce(_ state: inout State, _ event: BankEvent) -> Effect<BankEvent, Route> {
        switch event {
        case .list(let event):
            state.accounts.apply(event)
            return .none

        case .statusLoaded(let result):
            if case .success(let status) = result {
                state.isConnected = status.isConnected
            }
            state.accounts.receive(result.map(\.accounts))
            return .none

        case .connectTapped:
            return .route(.connect)

        case .syncTapped:
            return reduce(&state, .syncRequested(SyncRequest()))

        case .syncRequested(let request):
            state.isWaitingForBank = true
            return .load(Self.download) {
                .downloadFinished(request, await syncBank.download(request))
            }

        case .downloadFinished(let request, .success(let pending)):
            return .commit { .syncFinished(request, await syncBank.merge(pending)) }

        case .downloadFinished(_, .failure(let error)):
            state.isWaitingForBank = false
            return .notify(Notice(error))

        case .syncEarlierTapped:
            return .route(.syncEarlier)

        case .syncFinished(let request, let result):
            state.isWaitingForBank = false
            return show(result, of: request)

        case .linkTapped:
            state.isWaitingForBank = true
            return .load(Self.remoteAccounts) {
                .remoteAccountsLoaded(await listRemoteAccounts.execute())
            }

        case .remoteAccountsLoaded(.success(let list)):
            state.isWaitingForBank = false
            return .route(.link(list))

        case .remoteAccountsLoaded(.failure(let error)):
            state.isWaitingForBank = false
            return .notify(Notice(error))

        case .disconnectTapped:
            let question = "Disconnect? Connecting again takes a new token."
            return .confirm(question, then: .disconnectConfirmed)

        case .disconnectConfirmed:
            return .commit { .disconnectFinished(await disconnectBank.execute()) }

        case .disconnectFinished(let result):
            return .merge(.notify(Notice(result) { "Disconnected." }), refresh(&state))
        }
    }

    /// A merge goes on after the user has left the screen, and a notice then stands in for the route.
    private func show(
        _ result: Result<SyncResult, AccountsError>,
        of request: SyncRequest
    ) -> Effect<BankEvent, Route> {
        switch result {
        case .success(.synced(let change)):
            return .merge(
                .notifyIfUnseen(Notice(change.value.paragraph)),
                .route(.outcome(change.value))
            )
        case .success(.needsAnswer(let question)):
            return .merge(
                .notifyIfUnseen(Notice(AccountsError.bank(.needsAnswer))),
                .route(.question(question, after: request))
            )
        case .failure(let error):
            return .notify(Notice(error))
        }
    }
}
