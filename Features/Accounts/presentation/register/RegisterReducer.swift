import CoreDomain
import CorePresentation

/// The logic of a register: the transactions of one account or of all, newest first.
///
/// `RegisterReducer+Editing` has the part that changes rows without leaving the screen.
struct RegisterReducer: Reducer {
    struct State: Equatable {
        var filter: FilterDraft
        var search = SearchState()
        /// The account for the heading. A register of all accounts has none.
        var snapshot: AccountSnapshot?
        var isAskingBank = false
        var lines = ListState<RegisterLine>()
        /// A transaction that was just added, and is selected as soon as it has loaded.
        var pendingSelection: Transaction.ID?
        /// It is set while a row is edited in place.
        var editor: RowEditor?

        var selectedTransaction: Transaction? { lines.selected?.transaction }
    }

    enum Route: Equatable {
        case addTransaction(account: String)
        case importStatement(account: String)
        case transfer(from: String)
        case reconcile(account: String)
        case details(Transaction)
        case split(Transaction)
        case filter(FilterDraft)
    }

    static let accountLoad = LoadID()
    static let suggestionsLoad = LoadID()

    let getAccount: GetAccountUseCase
    let listTransactions: ListTransactionsUseCase
    let getSuggestions: GetSuggestionsUseCase
    let writer: TransactionWriter
    let undo: ScreenUndo
    let time: any TimeSource

    func refresh(_ state: inout State) -> Effect<RegisterEvent, Route> {
        let linesLoad = loadLines(state.lines.reloadPages(), for: state)
        guard let account = state.filter.account else { return linesLoad }

        return .merge(
            .load(Self.accountLoad) { .accountLoaded(await getAccount.execute(account)) },
            linesLoad
        )
    }

    func reduce(_ state: inout State, _ event: RegisterEvent) -> Effect<RegisterEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.lines.move(move)
            guard let request = state.lines.nextPage() else { return .none }
            return loadLines(request, for: state)

        case .searched(let event):
            let hasNewQuery = state.search.apply(event)
            return hasNewQuery ? loadFromTop(&state) : .none

        case .filterTapped:
            return .route(.filter(state.filter))

        case .clearFilterTapped:
            state.filter = FilterDraft(account: state.filter.account)
            return loadFromTop(&state)

        case .accountActionTapped(let action):
            return perform(action, &state)

        case .rowActionTapped(let action):
            return perform(action, &state)

        case .editor(let event):
            return reduceEditor(&state, event)

        case .undo(let event):
            return undo.reduce(event, as: Event.undo, finished: Event.undoFinished)

        case .writeConfirmed(let write):
            return commit(write, &state)

        case .transactionAdded(let id):
            state.pendingSelection = id
            return .none

        case .filterChosen(let filter):
            state.filter = filter
            return loadFromTop(&state)

        case .accountLoaded(let result):
            // A failure here also fails the lines, which show its message.
            state.snapshot = Loadable(result).value
            return .none

        case .linesLoaded(let result):
            receiveLines(result, &state)
            return .none

        case .bankRefreshFinished(let result):
            state.isAskingBank = false
            return .merge(.notify(Notice(refreshed: result)), refresh(&state))

        case .writeFinished(let write, let outcome):
            return finish(write, with: outcome, &state)

        case .undoFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    /// While a save is under way, its answer tells the user if anything was not saved.
    func unsavedText(in state: State) -> UnsavedText? {
        guard let editor = state.editor, !editor.isSaving else { return nil }
        return editor.unsavedText
    }

    // MARK: Actions

    private func perform(
        _ action: RegisterAccountAction,
        _ state: inout State
    ) -> Effect<RegisterEvent, Route> {
        guard let account = state.filter.account ?? state.selectedTransaction?.accountName else {
            return .none
        }

        switch action {
        case .addTransaction:
            return .route(.addTransaction(account: account))
        case .importStatement:
            return .route(.importStatement(account: account))
        case .transfer:
            return .route(.transfer(from: account))
        case .reconcile:
            return .route(.reconcile(account: account))
        case .refreshFromBank:
            guard !state.isAskingBank else { return .none }
            state.isAskingBank = true
            return .commit {
                .bankRefreshFinished(await getAccount.execute(account, refresh: true))
            }
        }
    }

    private func perform(
        _ action: RegisterRowAction,
        _ state: inout State
    ) -> Effect<RegisterEvent, Route> {
        guard let transaction = state.selectedTransaction else { return .none }

        switch action {
        case .editInPlace:
            state.editor = RowEditor(transaction)
            return .load(Self.suggestionsLoad) {
                .editor(.suggestionsLoaded(await getSuggestions.execute()))
            }
        case .showDetails:
            return .route(.details(transaction))
        case .split:
            return .route(.split(transaction))
        case .toggleCleared:
            return commit(TransactionWrite(action: .toggleCleared, seen: transaction), &state)
        case .delete:
            return commit(TransactionWrite(action: .delete, seen: transaction), &state)
        }
    }

    // MARK: Loading

    private func loadFromTop(_ state: inout State) -> Effect<RegisterEvent, Route> {
        loadLines(state.lines.restartPages(), for: state)
    }

    private func loadLines(
        _ request: PageRequest,
        for state: State
    ) -> Effect<RegisterEvent, Route> {
        var filter = state.filter
        filter.search = state.search.query
        return .load { [filter] in
            .linesLoaded(await listTransactions.execute(filter, request))
        }
    }

    private func receiveLines(
        _ result: Result<Page<RegisterLine>, AccountsError>,
        _ state: inout State
    ) {
        var lines = state.lines
        lines.receive(page: result)
        if let id = state.pendingSelection.take() {
            lines.select(id)
        }

        // What is being typed shows in its row. If another process has removed that row, the old
        // lines stay until the editor closes, which loads them again.
        if let editor = state.editor, !lines.items.contains(where: editor.isEditing) {
            return
        }
        state.lines = lines
    }
}
