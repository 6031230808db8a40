import CorePresentation

enum BankEvent: Sendable {
    case moved(Move)
    case connect, sync, syncEarlier, link, askToDisconnect, disconnect
    case requested(SyncRequest)
    case synced(SyncRequest, Result<SyncOutcome, AccountsError>)
    case loaded(Result<BankStatus, AccountsError>)
    case listed(Result<RemoteAccountList, AccountsError>)
    case disconnected(Result<Void, AccountsError>)
}

struct BankReducer: Reducer {
    struct State: Equatable {
        var isConnected = false
        var isAsking = false
        var accounts = ListState<AccountSnapshot>()
    }

    enum Route {
        case connect, syncEarlier
        case link(RemoteAccountList)
        case question(StatementQuestion, after: SyncRequest)
        case outcome(SyncOutcome)
    }

    static let remote = LoadID()

    let getStatus: GetBankStatusUseCase
    let sync: SyncBankUseCase
    let listRemote: ListRemoteAccountsUseCase
    let disconnect: DisconnectBankUseCase

    func refresh(_ state: inout State) -> Effect<BankEvent, Route> {
        .load { .loaded(await getStatus.execute()) }
    }

    func reduce(_ state: inout State, _ event: BankEvent) -> Effect<BankEvent, Route> {
        switch event {
        case .moved(let move): state.accounts.move(move)
        case .connect: return .route(.connect)
        case .sync: return reduce(&state, .requested(SyncRequest()))
        case .requested(let request):
            state.isAsking = true
            // A load, so that a slow server holds up no edit. The merge is atomic, so it is safe to cancel.
            return .load(Self.remote) { .synced(request, await sync.execute(request)) }
        case .synced(let request, let result):
            state.isAsking = false
            switch result {
            case .success(let outcome): return .route(.outcome(outcome))
            case .failure(.statement(.question(let question))):
                return .route(.question(question, after: request))
            case .failure(let error): return .notify(Notice(error))
            }
        case .syncEarlier: return .route(.syncEarlier)
        case .link:
            state.isAsking = true
            return .load(Self.remote) { .listed(await listRemote.execute()) }
        case .askToDisconnect:
            return .confirm("Disconnect? Connecting again takes a new token.", then: .disconnect)
        case .disconnect: return .commit { .disconnected(await disconnect.execute()) }
        case .loaded(let result):
            if case .success(let status) = result { state.isConnected = status.isConnected }
            state.accounts.receive(result.map(\.accounts))
        case .listed(let result):
            state.isAsking = false
            guard case .success(let list) = result else { return .notify(Notice(result)) }
            return .route(.link(list))
        case .disconnected(let result):
            return .merge(.notify(Notice(result) { "Disconnected." }), refresh(&state))
        }
        return .none
    }
}
