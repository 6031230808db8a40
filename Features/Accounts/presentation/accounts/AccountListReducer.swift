import CorePresentation

/// What can happen on the list of accounts.
enum AccountListEvent: Sendable {
    case selectionMoved(Move)
    case accountActionTapped(AccountAction)
    /// The user asked for a screen that is about no one account.
    case linkTapped(AccountListReducer.Route)
    case undo(UndoEvent)

    case accountOpened(Account)
    case accountsLoaded(Result<[Account], AccountsError>)
    case changeFinished(Notice)
}

/// What can be done with the selected account.
enum AccountAction: Sendable {
    case showRegister
    case addTransaction
    case importStatement
    case transfer
    case reconcile
    case edit
    case toggleClosed
}

/// The logic of the feature's first screen, which lists the accounts and leads to all the others.
struct AccountListReducer: Reducer {
    struct State: Equatable {
        var accounts = ListState<Account>()
        /// An account that was just opened, and is selected as soon as it has loaded.
        var pendingSelection: Account.ID?
    }

    enum Route: Equatable {
        case register(account: String)
        case addTransaction(account: String)
        case importStatement(account: String)
        case transfer(from: String)
        case reconcile(account: String)
        case editAccount(Account)

        case openAccount
        case search
        case queue
        case rules
        case monthReport
        case budgets
        case netWorth
        case export
        case bank
        case likelyTransfers
    }

    let listAccounts: ListAccountsUseCase
    let closeAccount: CloseAccountUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<AccountListEvent, Route> {
        .load { .accountsLoaded(await listAccounts.execute()) }
    }

    func reduce(
        _ state: inout State,
        _ event: AccountListEvent
    ) -> Effect<AccountListEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.accounts.move(move)
            return .none

        case .accountActionTapped(let action):
            guard let account = state.accounts.selected else { return .none }
            return perform(action, on: account)

        case .linkTapped(let route):
            return .route(route)

        case .undo(let event):
            return undo.reduce(event, as: Event.undo, finished: Event.changeFinished)

        case .accountOpened(let account):
            state.pendingSelection = account.id
            return .none

        case .accountsLoaded(let result):
            state.accounts.receive(result)
            if let id = state.pendingSelection.take() {
                state.accounts.select(id)
            }
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func perform(
        _ action: AccountAction,
        on account: Account
    ) -> Effect<AccountListEvent, Route> {
        switch action {
        case .showRegister:
            .route(.register(account: account.name))
        case .addTransaction:
            .route(.addTransaction(account: account.name))
        case .importStatement:
            .route(.importStatement(account: account.name))
        case .transfer:
            .route(.transfer(from: account.name))
        case .reconcile:
            .route(.reconcile(account: account.name))
        case .edit:
            .route(.editAccount(account))
        case .toggleClosed:
            .commit {
                let result = await closeAccount.execute(account.name, isClosed: !account.isClosed)
                return .changeFinished(Notice(result, success: \.sentence))
            }
        }
    }
}
