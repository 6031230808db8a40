import CorePresentation

/// What can happen on the list of accounts.
enum AccountListEvent: Sendable {
    case list(ListEvent)
    case accountActionTapped(AccountAction)
    /// The user asked for a screen that is about no one account.
    case linkTapped(AccountListReducer.Route)

    case accountOpened(Account)
    case accountsLoaded(Result<[Account], AccountsError>)
    case overviewLoaded(Result<Overview, AccountsError>)
    case paneLoaded(TransactionsPane.Loaded)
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
        var pendingForm: PendingForm?
        var overview = Loadable<Overview>.loading
        /// The selected account's latest transactions.
        var latest = Loadable<[Transaction]>.loading
    }

    /// A form that opens as soon as the accounts, which it needs to know, have loaded.
    enum PendingForm {
        case openAccount, transfer, statement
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
        case review
        case rules
        case tags
        case monthReport
        case trend
        case budgets
        case netWorth
        case rates
        case schedules
        case forecast
        case export
        case bank
        case likelyTransfers
        case matches
        case moveIn
        case importSeveral
    }

    static let overviewLoad = LoadID()

    let listAccounts: ListAccountsUseCase
    let getOverview: GetOverviewUseCase
    let closeAccount: CloseAccountUseCase
    let pane: TransactionsPane

    func refresh(_ state: inout State) -> Effect<AccountListEvent, Route> {
        .load { .accountsLoaded(await listAccounts.execute()) }
    }

    func reduce(
        _ state: inout State,
        _ event: AccountListEvent
    ) -> Effect<AccountListEvent, Route> {
        switch event {
        case .list(let event):
            let selectedBefore = state.accounts.selected
            state.accounts.apply(event)
            guard state.accounts.selected != selectedBefore else { return .none }
            state.latest = .loading
            return loadPane(for: state)

        case .accountActionTapped(let action):
            guard let account = state.accounts.selected else { return .none }
            return perform(action, on: account)

        case .linkTapped(let route):
            return .route(route)

        case .accountOpened(let account):
            state.pendingSelection = account.id
            return .none

        case .accountsLoaded(let result):
            state.accounts.receive(result)
            if let id = state.pendingSelection.take() {
                state.accounts.select(id)
            }
            // These come after the accounts, so that the list never waits for them.
            return .merge(loadPane(for: state), loadOverview(), openPendingForm(&state))

        case .overviewLoaded(let result):
            state.overview = Loadable(result)
            return .none

        case .paneLoaded(let result):
            state.latest = Loadable(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func loadPane(for state: State) -> Effect<AccountListEvent, Route> {
        let filter = state.accounts.selected.map { FilterDraft(account: $0.name) }
        return pane.load(filter, as: AccountListEvent.paneLoaded)
    }

    private func loadOverview() -> Effect<AccountListEvent, Route> {
        .loadInBackground(Self.overviewLoad) { .overviewLoaded(await getOverview.execute()) }
    }

    /// Books with no account need one before anything else.
    private func openPendingForm(_ state: inout State) -> Effect<AccountListEvent, Route> {
        guard let form = state.pendingForm.take() else { return .none }
        guard let account = state.accounts.selected else { return .route(.openAccount) }

        switch form {
        case .openAccount:
            return .route(.openAccount)
        case .transfer:
            return perform(.transfer, on: account)
        case .statement:
            return perform(.importStatement, on: account)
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
