import CorePresentation

enum AccountListEvent: Sendable {
    case moved(Move)
    case show, add, importStatement, transfer, reconcile, edit, toggleClosed
    case undo(UndoEvent)
    case go(AccountListReducer.Route)
    case opened(Account)
    case loaded(Result<[Account], AccountsError>)
    case finished(Notice)
}

struct AccountListReducer: Reducer {
    struct State: Equatable {
        var accounts = ListState<Account>()
        /// To be selected once it has loaded.
        var newID: Int?
    }

    enum Route: Equatable {
        case open, search, queue, rules, report, budgets, netWorth, export, bank, transfers
        case register(String)
        case add(String)
        case importStatement(String)
        case transfer(String)
        case reconcile(String)
        case edit(Account)
    }

    let list: ListAccountsUseCase
    let close: CloseAccountUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<AccountListEvent, Route> {
        .load { .loaded(await list.execute()) }
    }

    func reduce(_ state: inout State, _ event: AccountListEvent) -> Effect<AccountListEvent, Route>
    {
        switch (event, state.accounts.selected) {
        case (.moved(let move), _): state.accounts.move(move)
        case (.show, let account?): return .route(.register(account.name))
        case (.add, let account?): return .route(.add(account.name))
        case (.importStatement, let account?): return .route(.importStatement(account.name))
        case (.transfer, let account?): return .route(.transfer(account.name))
        case (.reconcile, let account?): return .route(.reconcile(account.name))
        case (.edit, let account?): return .route(.edit(account))
        case (.toggleClosed, let account?):
            return .commit {
                .finished(
                    Notice(
                        await close.execute(account.name, isClosed: !account.isClosed),
                        success: \.sentence
                    )
                )
            }
        case (.undo(let event), _):
            return undo.reduce(
                event,
                as: AccountListEvent.undo,
                finished: AccountListEvent.finished
            )
        case (.go(let route), _): return .route(route)
        case (.opened(let account), _): state.newID = account.id
        case (.loaded(let result), _):
            state.accounts.receive(result)
            if let id = state.newID.take() { state.accounts.select(id) }
        case (.finished(let notice), _): return .merge(.notify(notice), refresh(&state))
        case (_, nil): break
        }
        return .none
    }
}
