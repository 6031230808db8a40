import CoreDomain
import CorePresentation

/// The logic of a register: the transactions of one account or of all, newest first.
///
/// This file loads and narrows the list. Each way of changing the books has its own events, in
/// `RegisterReducer+Rows`, `RegisterReducer+Editor` and `RegisterReducer+Bank`.
struct RegisterReducer: Reducer {
    typealias Effect = CorePresentation.Effect<RegisterEvent, Route>

    enum Route: Equatable {
        case addTransaction(account: String)
        case importStatement(account: String)
        case transfer(from: String)
        case reconcile(account: String)
        case details(Transaction)
        case split(Transaction)
        case categorise([Transaction])
        case tag([Transaction])
        case filter(FilterDraft)
    }

    static let accountLoad = LoadID()
    static let accountNamesLoad = LoadID()

    let getAccount: GetAccountUseCase
    let listAccounts: ListAccountsUseCase
    let listTransactions: ListTransactionsUseCase
    let getSuggestions: GetSuggestionsUseCase
    let editTransaction: EditTransactionUseCase
    let clearTransactions: ClearTransactionsUseCase
    let deleteTransactions: DeleteTransactionsUseCase
    let unpairTransfers: UnpairUseCase
    let unmatchEntries: UnmatchUseCase
    let syncBank: SyncBankUseCase
    let time: any TimeSource

    func refresh(_ state: inout RegisterState) -> Effect {
        let pages = state.lines.reloadPages()
        return .merge(
            loadAccount(named: state.filter.account),
            loadLines(pages, matching: state.query),
            loadAccountNames()
        )
    }

    func reduce(_ state: inout RegisterState, _ event: RegisterEvent) -> Effect {
        switch event {
        case .list(let event):
            state.lines.apply(event)
            guard let page = state.lines.nextPage() else { return .none }
            return loadLines(page, matching: state.query)

        case .searched(let event):
            let hasNewQuery = state.search.apply(event)
            return hasNewQuery ? loadFromTop(&state) : .none

        case .filterTapped:
            return .route(.filter(state.filter))

        case .filterChosen(let filter):
            state.filter = filter
            return loadFromTop(&state)

        case .clearFilterTapped:
            state.filter = FilterDraft(account: state.filter.account)
            return loadFromTop(&state)

        case .accountActionTapped(let action):
            guard let account = state.accountName else { return .none }
            return .route(route(for: action, on: account))

        case .rows(let event):
            return reduceRows(&state, event)

        case .editor(let event):
            return reduceEditor(&state, event)

        case .bank(let event):
            return reduceBank(&state, event)

        case .transactionAdded(let id):
            state.pendingSelection = id
            return .none

        case .linesLoaded(let page):
            state.receive(page)
            return .none

        // What makes these two fail also fails the lines, which show its message.
        case .accountLoaded(let result):
            state.snapshot = Loadable(result).value
            return .none

        case .accountNamesLoaded(let result):
            state.openAccountNames = Loadable(result).value ?? []
            return .none
        }
    }

    /// While a save is under way, its answer tells the user if anything was not saved.
    func unsavedText(in state: RegisterState) -> UnsavedText? {
        guard let editor = state.editor, !editor.isSaving else { return nil }
        return editor.unsavedText
    }

    private func route(for action: RegisterAccountAction, on account: String) -> Route {
        switch action {
        case .addTransaction:
            .addTransaction(account: account)
        case .importStatement:
            .importStatement(account: account)
        case .transfer:
            .transfer(from: account)
        case .reconcile:
            .reconcile(account: account)
        }
    }

    // MARK: Loading

    private func loadFromTop(_ state: inout RegisterState) -> Effect {
        let firstPage = state.lines.restartPages()
        return loadLines(firstPage, matching: state.query)
    }

    private func loadLines(_ request: PageRequest, matching query: FilterDraft) -> Effect {
        .load { .linesLoaded(await listTransactions.execute(query, request)) }
    }

    private func loadAccount(named name: String?) -> Effect {
        guard let name else { return .none }
        return .load(Self.accountLoad) { .accountLoaded(await getAccount.execute(name)) }
    }

    private func loadAccountNames() -> Effect {
        .load(Self.accountNamesLoad) {
            .accountNamesLoaded(await listAccounts.execute().map(\.openNames))
        }
    }
}
