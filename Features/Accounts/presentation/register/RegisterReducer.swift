import CoreDomain
import CorePresentation

enum RegisterEvent: Sendable {
    case moved(Move)
    case searched(SearchEvent)
    case add, transfer, reconcile, edit, split, filter, clearFilter, toggleCleared, delete
    case undo(UndoEvent)
    case editing(RowEditEvent)
    case confirmed(RegisterReducer.Write, Consent)
    case importStatement, refreshFromBank
    case added(Int)
    case filtered(FilterDraft)
    case loadedAccount(Result<AccountSnapshot, AccountsError>)
    case refreshed(Result<AccountSnapshot, AccountsError>)
    case loaded(Result<Page<RegisterLine>, AccountsError>)
    /// The write needs a yes to the question, and is then tried again with this consent.
    case asked(String, RegisterReducer.Write, Consent)
    case refused(AccountsError)
    case finished(Notice)
}

struct RegisterReducer: Reducer {
    struct State: Equatable {
        var filter: FilterDraft
        var search = SearchState()
        var snapshot: AccountSnapshot?
        var isRefreshing = false
        var lines = ListState<RegisterLine>()
        /// To be selected once it has loaded.
        var newID: Int?
        var editor: RowEditor?
    }

    enum Route: Equatable {
        case add(String)
        case importStatement(String)
        case transfer(String)
        case reconcile(String)
        case edit(Transaction)
        case split(Transaction)
        case filter(FilterDraft)
    }

    static let header = LoadID()
    static let bank = LoadID()

    let getAccount: GetAccountUseCase
    let list: ListTransactionsUseCase
    let clear: ClearTransactionsUseCase
    let delete: DeleteTransactionUseCase
    let edit: EditTransactionUseCase
    let suggest: GetSuggestionsUseCase
    let undo: ScreenUndo
    let time: any TimeSource

    func refresh(_ state: inout State) -> Effect<RegisterEvent, Route> {
        let lines = load(state.lines.reloadPages(), state)
        guard let name = state.filter.account else { return lines }
        return .merge(.load(Self.header) { .loadedAccount(await getAccount.execute(name)) }, lines)
    }

    func reduce(_ state: inout State, _ event: RegisterEvent) -> Effect<RegisterEvent, Route> {
        let row = state.lines.selected?.transaction
        let account = state.filter.account ?? row?.accountName
        switch event {
        case .moved(let move):
            state.lines.move(move)
            if let request = state.lines.nextPage() { return load(request, state) }
        case .searched(let event):
            if state.search.apply(event) { return restart(&state, with: state.filter) }
        case .add: if let account { return .route(.add(account)) }
        case .importStatement: if let account { return .route(.importStatement(account)) }
        case .refreshFromBank:
            guard let account, !state.isRefreshing else { break }
            state.isRefreshing = true
            // A load, so that a slow server holds up no edit. The merge is atomic, so it is safe to cancel.
            return .load(Self.bank) { .refreshed(await getAccount.execute(account, refresh: true)) }
        case .refreshed(let result):
            state.isRefreshing = false
            return .merge(.notify(Notice(refreshed: result)), refresh(&state))
        case .transfer: if let account { return .route(.transfer(account)) }
        case .reconcile: if let account { return .route(.reconcile(account)) }
        case .edit: if let row { return .route(.edit(row)) }
        case .split: if let row { return .route(.split(row)) }
        case .filter: return .route(.filter(state.filter))
        case .clearFilter: return restart(&state, with: FilterDraft(account: state.filter.account))
        case .filtered(let filter): return restart(&state, with: filter)
        case .toggleCleared: if let row { return commit(.toggleCleared(row), consent: []) }
        case .delete: if let row { return commit(.delete(row), consent: []) }
        case .editing(let event): return reduce(&state, editing: event)
        case .confirmed(let write, let consent): return commit(write, consent: consent)
        case .undo(let event):
            return undo.reduce(event, as: RegisterEvent.undo, finished: RegisterEvent.finished)
        case .added(let id): state.newID = id
        case .loadedAccount(let result): state.snapshot = Loadable(result).value
        case .loaded(let result):
            state.lines.receive(page: result)
            if let id = state.newID.take() { state.lines.select(id) }
        case .asked(let question, let write, let consent):
            return .confirm("\(question) Go ahead?", then: .confirmed(write, consent))
        case .refused(let error): return .notify(Notice(error))
        case .finished(let notice):
            state.editor = nil
            return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    private func load(_ request: PageRequest, _ state: State) -> Effect<RegisterEvent, Route> {
        var filter = state.filter
        filter.search = state.search.query
        return .load { [filter] in .loaded(await list.execute(filter, request)) }
    }

    private func restart(_ state: inout State, with filter: FilterDraft) -> Effect<
        RegisterEvent, Route
    > {
        state.filter = filter
        return load(state.lines.restartPages(), state)
    }
}
