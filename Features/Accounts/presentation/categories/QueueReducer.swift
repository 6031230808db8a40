import CoreDomain
import CorePresentation

/// What can happen in the queue of transactions that have no category.
enum QueueEvent: Sendable {
    case selectionMoved(Move)
    case shortcutTapped(index: Int)
    case proposalAccepted
    case typeCategoryTapped
    case makeRuleTapped
    case undo(UndoEvent)

    // Replies from forms
    case categorised(Transaction)
    case ruleAdded

    // Answers from effects
    case linesLoaded(Result<Page<RegisterLine>, AccountsError>)
    case suggestionsLoaded(Result<Suggestions, AccountsError>)
    case writeFinished(TransactionWriter.Outcome)
    case undoFinished(Notice)
}

/// The logic of the screen that goes through the transactions that have no category.
struct QueueReducer: Reducer {
    struct State: Equatable {
        var lines = ListState<RegisterLine>(pageSize: QueueReducer.pageSize)
        var suggestions = Suggestions()
        /// The categories that can be given in one step. Each keeps its place while the screen
        /// is open, so that the user can learn them.
        var shortcuts: [String] = []
        /// The transaction that was given a category last, which a rule could be made from.
        var lastCategorised: Transaction?

        var selectedTransaction: Transaction? { lines.selected?.transaction }

        /// The category that the selected transaction's payee usually gets.
        var proposal: String? {
            selectedTransaction.flatMap { suggestions.category(for: $0.payee) }
        }
    }

    enum Route: Equatable {
        case typeCategory(Transaction)
        case newRule(example: Transaction)
    }

    /// The title counts the rows that have loaded, so a page is large enough for most imports.
    static let pageSize = 500
    /// More shortcuts would be hard to take in. Any other category can be typed.
    static let mostShortcuts = 9
    static let suggestionsLoad = LoadID()

    let listTransactions: ListTransactionsUseCase
    let getSuggestions: GetSuggestionsUseCase
    let writer: TransactionWriter
    let undo: ScreenUndo

    func refresh(_ state: inout State) -> Effect<QueueEvent, Route> {
        .merge(
            loadLines(state.lines.reloadPages()),
            .load(Self.suggestionsLoad) { .suggestionsLoaded(await getSuggestions.execute()) }
        )
    }

    func reduce(_ state: inout State, _ event: QueueEvent) -> Effect<QueueEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.lines.move(move)
            guard let request = state.lines.nextPage() else { return .none }
            return loadLines(request)

        case .shortcutTapped(let index):
            guard state.shortcuts.indices.contains(index) else { return .none }
            return categoriseSelected(as: state.shortcuts[index], &state)

        case .proposalAccepted:
            guard let proposal = state.proposal else { return .none }
            return categoriseSelected(as: proposal, &state)

        case .typeCategoryTapped:
            guard let transaction = state.selectedTransaction else { return .none }
            return .route(.typeCategory(transaction))

        case .makeRuleTapped:
            guard let example = state.lastCategorised ?? state.selectedTransaction else {
                return .none
            }
            return .route(.newRule(example: example))

        case .undo(let event):
            return undo.reduce(event, as: Event.undo, finished: Event.undoFinished)

        case .categorised(let transaction):
            state.lastCategorised = transaction
            return refresh(&state)

        case .ruleAdded:
            state.lastCategorised = nil
            return .none

        case .linesLoaded(let result):
            state.lines.receive(page: result)
            return .none

        case .suggestionsLoaded(.success(let suggestions)):
            let newCategories = suggestions.categories.filter { !state.shortcuts.contains($0) }
            state.shortcuts += newCategories.prefix(Self.mostShortcuts - state.shortcuts.count)
            state.suggestions = suggestions
            return .none

        case .suggestionsLoaded(.failure(let error)):
            return .notify(Notice(error))

        case .writeFinished(let outcome):
            return finishWrite(outcome, &state)

        case .undoFinished(let notice):
            return reload(saying: notice, &state)
        }
    }

    private func loadLines(_ request: PageRequest) -> Effect<QueueEvent, Route> {
        let filter = FilterDraft(onlyUncategorised: true)
        return .load { .linesLoaded(await listTransactions.execute(filter, request)) }
    }

    private func categoriseSelected(
        as category: String,
        _ state: inout State
    ) -> Effect<QueueEvent, Route> {
        guard let transaction = state.selectedTransaction else { return .none }

        // The row leaves at once, so that a quick second choice goes to the next one.
        let otherLines = state.lines.items.filter { $0.id != transaction.id }
        state.lines.receive(Result<_, AccountsError>.success(otherLines))

        // The category was picked from a list, so it cannot be a mistyping.
        let write = TransactionWrite(
            action: .edit(TransactionDraft(category: category)),
            seen: transaction,
            consent: .newCategory
        )
        return .commit { .writeFinished(await writer.perform(write)) }
    }

    /// The user has moved on to the next row by now, so the queue reports instead of asking.
    private func finishWrite(
        _ outcome: TransactionWriter.Outcome,
        _ state: inout State
    ) -> Effect<QueueEvent, Route> {
        switch outcome {
        case .done(let change):
            state.lastCategorised = change.value
            return refresh(&state)

        case .needsConsent(let question, _):
            let refusal = Fault(question.message, remedy: "Edit it in its account.")
            return reload(saying: Notice(refusal), &state)

        case .conflict:
            let refusal = Fault(
                "That transaction was changed elsewhere, so it was left as it is.",
                remedy: "Look at it again."
            )
            return reload(saying: Notice(refusal), &state)

        case .failed(let error):
            return reload(saying: Notice(error), &state)
        }
    }

    /// After an undo or a refusal, the last choice is no longer a good example for a rule.
    private func reload(saying notice: Notice, _ state: inout State) -> Effect<QueueEvent, Route> {
        state.lastCategorised = nil
        return .merge(.notify(notice), refresh(&state))
    }
}
