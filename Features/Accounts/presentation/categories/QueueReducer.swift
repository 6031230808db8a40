import CoreDomain
import CorePresentation

enum QueueEvent: Sendable {
    case moved(Move)
    case pick(Int)
    case accept, type, makeRule, ruleAdded
    case undo(UndoEvent)
    case loaded(Result<Page<RegisterLine>, AccountsError>)
    case suggested(Result<Suggestions, AccountsError>)
    case categorised(Change<Transaction>)
    case notCategorised(Notice)
    case undone(Notice)
}

/// Goes through the transactions that have no category.
struct QueueReducer: Reducer {
    struct State: Equatable {
        var rows = ListState<Transaction>()
        var hasMore = false
        var suggestions = Suggestions()
        /// The categories behind the digits. None changes its digit while the screen is open.
        var shortcuts: [String] = []
        /// The row that was categorised last, which a rule could be made of.
        var last: Transaction?
    }

    enum Route: Equatable {
        case category(Transaction)
        case rule(like: Transaction)
    }

    static let suggestions = LoadID()

    let list: ListTransactionsUseCase
    let suggest: GetSuggestionsUseCase
    let edit: EditTransactionUseCase
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<QueueEvent, Route> {
        .merge(
            .load {
                .loaded(
                    await list.execute(FilterDraft(onlyUncategorised: true), PageRequest(size: 500))
                )
            },
            .load(Self.suggestions) { .suggested(await suggest.execute()) }
        )
    }

    func reduce(_ state: inout State, _ event: QueueEvent) -> Effect<QueueEvent, Route> {
        let row = state.rows.selected
        switch event {
        case .moved(let move): state.rows.move(move)
        case .pick(let place): return give(state.shortcuts.dropFirst(place).first, &state)
        case .accept: return give(row.flatMap { state.suggestions.category(for: $0.payee) }, &state)
        case .type: if let row { return .route(.category(row)) }
        case .makeRule: if let example = state.last ?? row { return .route(.rule(like: example)) }
        case .ruleAdded: state.last = nil
        case .undo(let event):
            return undo.reduce(event, as: QueueEvent.undo, finished: QueueEvent.undone)
        case .loaded(let result):
            state.rows.receive(result.map { $0.items.map(\.transaction) })
            state.hasMore = Loadable(result).value?.hasMore == true
        case .suggested(.success(let suggestions)):
            let added = suggestions.categories.filter { !state.shortcuts.contains($0) }
            (state.suggestions, state.shortcuts) = (
                suggestions, Array((state.shortcuts + added).prefix(9))
            )
        case .suggested(.failure(let error)): return .notify(Notice(error))
        case .categorised(let change):
            state.last = change.value
            return refresh(&state)
        case .undone(let notice), .notCategorised(let notice):
            state.last = nil
            return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    /// The row leaves at once, so that a quick second key goes to the next one.
    private func give(_ category: String?, _ state: inout State) -> Effect<QueueEvent, Route> {
        guard let category, let row = state.rows.selected else { return .none }
        state.rows.receive(
            Result<_, AccountsError>.success(state.rows.items.filter { $0.id != row.id })
        )
        return .commit {
            let draft = TransactionDraft(category: category)
            switch await edit.execute(over: row, draft, consent: .newCategory) {
            case .success(.saved(.done(let change))):
                return .categorised(change)
            case .success(.saved(.needsConsent(let question))):
                return .notCategorised(
                    Notice(Fault(question.message, remedy: "Edit it in its account."))
                )
            case .success(.changedElsewhere):
                return .notCategorised(
                    Notice(
                        Fault(
                            "That transaction was changed elsewhere, so it was left as it is.",
                            remedy: "Look at it again."
                        )
                    )
                )
            case .failure(let error):
                return .notCategorised(Notice(error))
            }
        }
    }
}
