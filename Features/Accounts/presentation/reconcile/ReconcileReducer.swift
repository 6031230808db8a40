import CoreDomain
import CorePresentation

enum ReconcileEvent: Sendable {
    case moved(Move)
    case tick, tickAll, add, edit, delete, finish
    case undo(UndoEvent)
    case loaded(Result<Reconciliation, AccountsError>)
    case ticked(ConsentResult<Void>)
    case reconciled(Result<Change<Int>, AccountsError>)
    case finished(Notice)
}

struct ReconcileReducer: Reducer {
    struct State: Equatable {
        var comparison: Reconciliation?
        var rows = ListState<Transaction>()

        func isTicked(_ row: Transaction) -> Bool { comparison?.tickedIDs.contains(row.id) == true }
    }

    enum Route: Equatable {
        case add
        case edit(Transaction)
    }

    let closing: ClosingDraft
    let compare: CompareStatementUseCase
    let clear: ClearTransactionsUseCase
    let delete: DeleteTransactionUseCase
    let reconcile: ReconcileUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<ReconcileEvent, Route> {
        .load { .loaded(await compare.execute(closing)) }
    }

    func reduce(_ state: inout State, _ event: ReconcileEvent) -> Effect<ReconcileEvent, Route> {
        let row = state.rows.selected
        switch event {
        case .moved(let move): state.rows.move(move)
        case .tick:
            guard let row else { break }
            if let next = state.rows.items.drop(while: { $0.id != row.id }).dropFirst().first {
                state.rows.select(next.id)
            }
            return set([row], ticked: !state.isTicked(row), &state)
        case .tickAll:
            let unticked = state.rows.items.filter { !state.isTicked($0) }
            return set(
                unticked.isEmpty ? state.rows.items : unticked,
                ticked: !unticked.isEmpty,
                &state
            )
        case .add: return .route(.add)
        case .edit: if let row { return .route(.edit(row)) }
        case .delete:
            if let row {
                return .commit {
                    .finished(
                        Notice(withoutAsking: await delete.execute(row.id, consent: []))
                    )
                }
            }
        case .finish:
            return .commit { .reconciled(await reconcile.execute(closing, tickingAll: false)) }
        case .undo(let event):
            return undo.reduce(event, as: ReconcileEvent.undo, finished: ReconcileEvent.finished)
        case .loaded(let result):
            state.comparison = Loadable(result).value
            state.rows.receive(result.map(\.rows))
        case .ticked(.success(.done)): break
        case .ticked(.success(.needsConsent(let question))):
            return reduce(&state, .finished(Notice(unasked: question)))
        case .reconciled(.success(let change)):
            return .merge(.back, .notify(Notice(change.sentence)))
        case .reconciled(.failure(.unbalanced)):
            return .notify(
                Notice(
                    Fault(
                        "The books do not agree yet.",
                        remedy: "Bring the difference to zero first."
                    )
                )
            )
        case .ticked(.failure(let error)), .reconciled(.failure(let error)):
            return reduce(&state, .finished(Notice(error)))
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    /// The difference moves at once, and the tick is saved behind it.
    private func set(_ rows: [Transaction], ticked: Bool, _ state: inout State) -> Effect<
        ReconcileEvent, Route
    > {
        state.comparison?.set(rows, ticked: ticked)
        return .commit {
            .ticked(await clear.execute(rows.map(\.id), isCleared: ticked, consent: []))
        }
    }
}

extension Notice {
    /// This screen never changes what is reconciled, such as the other side of a transfer.
    fileprivate init(unasked question: ConsentQuestion) {
        self.init(Fault(question.message, remedy: "Do it in the account's register."))
    }

    fileprivate init(withoutAsking result: ConsentResult<Transaction>) {
        switch result {
        case .success(.done(let change)):
            self.init(change.sentence)
        case .success(.needsConsent(let question)):
            self.init(unasked: question)
        case .failure(let error):
            self.init(error)
        }
    }
}
