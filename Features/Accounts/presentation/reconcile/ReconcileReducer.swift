import CoreDomain
import CorePresentation

/// What can happen while an account is reconciled.
enum ReconcileEvent: Sendable {
    case list(ListEvent)
    case tickTapped
    case tickAllTapped
    case addTapped
    case editTapped
    case deleteTapped
    case finishTapped

    case comparisonLoaded(Result<Reconciliation, AccountsError>)
    case ticksSaved
    case reconcileFinished(ChangeResult<Int>)
    case changeFinished(Notice)
}

/// The logic of the screen where rows are ticked off until the books agree with a statement.
struct ReconcileReducer: Reducer {
    struct State: Equatable {
        var comparison: Reconciliation?
        var rows = ListState<Transaction>()

        func isTicked(_ transaction: Transaction) -> Bool {
            comparison?.tickedIDs.contains(transaction.id) == true
        }
    }

    enum Route: Equatable {
        case addTransaction
        case details(Transaction)
    }

    let closing: ClosingDraft
    let compareStatement: CompareStatementUseCase
    let clearTransactions: ClearTransactionsUseCase
    let deleteTransactions: DeleteTransactionsUseCase
    let reconcileAccount: ReconcileUseCase

    func refresh(_ state: inout State) -> Effect<ReconcileEvent, Route> {
        .load { .comparisonLoaded(await compareStatement.execute(closing)) }
    }

    func reduce(_ state: inout State, _ event: ReconcileEvent) -> Effect<ReconcileEvent, Route> {
        switch event {
        case .list(let event):
            state.rows.apply(event)
            return .none

        case .tickTapped:
            let chosen = state.rows.chosen
            guard let last = chosen.last else { return .none }
            state.rows.apply(.marksCleared)
            selectRow(after: last, &state)
            return toggleTicks(of: chosen, &state)

        case .tickAllTapped:
            return toggleTicks(of: state.rows.items, &state)

        case .addTapped:
            return .route(.addTransaction)

        case .editTapped:
            guard let transaction = state.rows.selected else { return .none }
            return .route(.details(transaction))

        case .deleteTapped:
            let ids = state.rows.chosen.map(\.id)
            guard !ids.isEmpty else { return .none }
            return .commit {
                let result = await deleteTransactions.execute(ids, consent: [])
                return .changeFinished(notice(for: result))
            }

        case .finishTapped:
            return .commit {
                .reconcileFinished(await reconcileAccount.execute(closing, tickingAll: false))
            }

        case .comparisonLoaded(let result):
            state.comparison = Loadable(result).value
            state.rows.receive(result.map(\.rows))
            return .none

        case .ticksSaved:
            return .none

        case .reconcileFinished(let result):
            return finishReconciling(result, &state)

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    /// Moving on lets the user go down a statement by ticking alone.
    private func selectRow(after transaction: Transaction, _ state: inout State) {
        let laterRows = state.rows.items.drop { $0.id != transaction.id }.dropFirst()
        if let next = laterRows.first {
            state.rows.select(next.id)
        }
    }

    /// Ticks the rows that have no tick, or takes the ticks away if all have one.
    private func toggleTicks(
        of transactions: [Transaction],
        _ state: inout State
    ) -> Effect<ReconcileEvent, Route> {
        let unticked = transactions.filter { !state.isTicked($0) }
        guard !unticked.isEmpty else { return set(transactions, ticked: false, &state) }
        return set(unticked, ticked: true, &state)
    }

    /// The difference changes at once, and the ticks are saved afterwards. If that fails, loading
    /// again puts them back.
    private func set(
        _ transactions: [Transaction],
        ticked: Bool,
        _ state: inout State
    ) -> Effect<ReconcileEvent, Route> {
        state.comparison?.set(transactions, ticked: ticked)

        let ids = transactions.map(\.id)
        return .commit {
            let result = await clearTransactions.execute(ids, isCleared: ticked, consent: [])
            guard case .success(.done) = result else { return .changeFinished(notice(for: result)) }
            return .ticksSaved
        }
    }

    private func finishReconciling(
        _ result: ChangeResult<Int>,
        _ state: inout State
    ) -> Effect<ReconcileEvent, Route> {
        switch result {
        case .success(let change):
            return .merge(.back, .notify(Notice(change.sentence)))

        case .failure(.unbalanced):
            // The error's own message would repeat the advice that the screen shows already.
            let refusal = Fault(
                "The books do not agree yet.",
                remedy: "Bring the difference to zero first."
            )
            return .notify(Notice(refusal))

        case .failure(let error):
            return .merge(.notify(Notice(error)), refresh(&state))
        }
    }

    /// This screen never changes what is reconciled, such as the other side of a transfer, so it
    /// refuses where the register would ask.
    private func notice<Value>(for result: ConsentResult<Value>) -> Notice {
        switch result {
        case .success(.done(let change)):
            Notice(change.sentence)
        case .success(.needsConsent(let question)):
            Notice(Fault(question.message, remedy: "Do it in the account's register."))
        case .failure(let error):
            Notice(error)
        }
    }
}
