import CoreDomain
import CorePresentation

/// What can happen in the queue of transactions that have no category.
enum QueueEvent: Sendable {
    case list(ListEvent)
    case shortcutTapped(index: Int)
    case proposalAccepted
    case acceptConfidentTapped
    case typeCategoryTapped
    case makeRuleTapped

    // Replies from forms
    case categorised([Transaction])
    case ruleAdded

    // Answers from effects
    case linesLoaded(Result<Page<RegisterLine>, AccountsError>)
    case suggestionsLoaded(Result<Suggestions, AccountsError>)
    case suggesterLoaded(Result<CategorySuggester, AccountsError>)
    case acceptingFinished(Notice)
    case saveFinished(EditResult<[Transaction]>)
}

/// The logic of the screen that goes through the transactions that have no category.
struct QueueReducer: Reducer {
    struct State: Equatable {
        var lines = ListState<RegisterLine>(pageSize: QueueReducer.pageSize)
        var suggestions = Suggestions()
        var suggester = CategorySuggester()
        /// The categories that were given since the books were last read. Long books take too
        /// long to be read again after every row.
        var recentChoices: [PayeeWords: String] = [:]
        /// The categories that can be given in one step. Each keeps its place while the screen
        /// is open, so that the user can learn them.
        var shortcuts: [String] = []
        /// The transaction that was given a category last, which a rule could be made from.
        var lastCategorised: Transaction?
        /// Once it has been, taking rows out also drops those that the filter hides.
        var hasBeenFiltered = false

        var selectedTransaction: Transaction? { lines.selected?.transaction }

        /// The category that is suggested for the selected transaction.
        var proposal: String? {
            selectedTransaction.flatMap(suggestion)?.category
        }

        func suggestion(for transaction: Transaction) -> CategorySuggestion? {
            CategorySuggestion.choose(
                learnt: suggester.recognise(PayeeRow(transaction)).suggestion,
                justGiven: recentChoices[PayeeWords(transaction.payee)],
                fallback: suggestions.category(for: transaction.payee)
            )
        }
    }

    enum Route: Equatable {
        case typeCategory([Transaction])
        case newRule(example: Transaction)
    }

    /// The title counts the rows that have loaded, so a page is large enough for most imports.
    static let pageSize = 500
    /// More shortcuts would be hard to take in. Any other category can be typed.
    static let mostShortcuts = 9
    static let suggestionsLoad = LoadID()
    static let suggesterLoad = LoadID()

    let listTransactions: ListTransactionsUseCase
    let getSuggestions: GetSuggestionsUseCase
    let learnCategories: LearnCategoriesUseCase
    let categoriseTransactions: CategoriseTransactionsUseCase
    let applySuggestions: ApplySuggestionsUseCase

    func refresh(_ state: inout State) -> Effect<QueueEvent, Route> {
        state.recentChoices = [:]
        return .merge(
            loadLines(state.lines.reloadPages()),
            .load(Self.suggestionsLoad) { .suggestionsLoaded(await getSuggestions.execute()) },
            .loadInBackground(Self.suggesterLoad) {
                .suggesterLoaded(await learnCategories.execute())
            }
        )
    }

    func reduce(_ state: inout State, _ event: QueueEvent) -> Effect<QueueEvent, Route> {
        switch event {
        case .list(let event):
            state.lines.apply(event)
            if case .filter = event {
                state.hasBeenFiltered = true
            }
            guard let request = state.lines.nextPage() else { return .none }
            return loadLines(request)

        case .shortcutTapped(let index):
            guard state.shortcuts.indices.contains(index) else { return .none }
            return categoriseChosen(as: state.shortcuts[index], &state)

        case .proposalAccepted:
            guard let proposal = state.proposal else { return .none }
            return categoriseChosen(as: proposal, &state)

        case .acceptConfidentTapped:
            return .commit {
                let result = await applySuggestions.execute(.confident)
                return .acceptingFinished(Notice(result, success: \.sentence))
            }

        case .typeCategoryTapped:
            let chosen = state.lines.chosen.map(\.transaction)
            return chosen.isEmpty ? .none : .route(.typeCategory(chosen))

        case .makeRuleTapped:
            guard let example = state.lastCategorised ?? state.selectedTransaction else {
                return .none
            }
            return .route(.newRule(example: example))

        case .categorised(let transactions):
            state.lastCategorised = transactions.last
            return refresh(&state)

        case .ruleAdded:
            state.lastCategorised = nil
            return .none

        case .linesLoaded(let result):
            state.lines.receive(page: result)
            // After an undo, the last choice is no longer a good example for a rule.
            let exampleID = state.lastCategorised?.id
            if state.lines.items.contains(where: { $0.id == exampleID }) {
                state.lastCategorised = nil
            }
            return .none

        case .suggestionsLoaded(.success(let suggestions)):
            let newCategories = suggestions.categories.filter { !state.shortcuts.contains($0) }
            state.shortcuts += newCategories.prefix(Self.mostShortcuts - state.shortcuts.count)
            state.suggestions = suggestions
            return .none

        case .suggesterLoaded(.success(let suggester)):
            state.suggester = suggester
            return .none

        case .suggestionsLoaded(.failure(let error)), .suggesterLoaded(.failure(let error)):
            return .notify(Notice(error))

        case .acceptingFinished(let notice):
            return reload(saying: notice, &state)

        case .saveFinished(let result):
            return finishSaving(result, &state)
        }
    }

    private func loadLines(_ request: PageRequest) -> Effect<QueueEvent, Route> {
        let filter = FilterDraft(onlyUncategorised: true)
        return .load { .linesLoaded(await listTransactions.execute(filter, request)) }
    }

    private func categoriseChosen(
        as category: String,
        _ state: inout State
    ) -> Effect<QueueEvent, Route> {
        let chosen = state.lines.chosen.map(\.transaction)
        guard !chosen.isEmpty else { return .none }

        // The rows leave at once, so that a quick second choice goes to the next one.
        let chosenIDs = Set(chosen.map(\.id))
        let otherLines = state.lines.items.filter { !chosenIDs.contains($0.id) }
        state.lines.receive(Result<_, AccountsError>.success(otherLines))

        return .commit {
            // The category was picked from a list, so it cannot be a mistyping.
            let result = await categoriseTransactions.execute(
                over: chosen,
                as: category,
                consent: .newCategory
            )
            return .saveFinished(result)
        }
    }

    /// The user has moved on to the next row by now, so the queue reports instead of asking.
    private func finishSaving(
        _ result: EditResult<[Transaction]>,
        _ state: inout State
    ) -> Effect<QueueEvent, Route> {
        switch result {
        case .success(.saved(.done(let change))):
            state.lastCategorised = change.value.last
            for transaction in change.value {
                state.recentChoices[PayeeWords(transaction.payee)] = transaction.category
            }
            let notice = Notice(change.value.count == 1 ? "" : change.sentence)
            // A whole list is right as it stands, and may be too long to load after every row.
            guard state.lines.hasMore || state.hasBeenFiltered else { return .notify(notice) }
            return .merge(.notify(notice), loadLines(state.lines.reloadPages()))

        case .success(.saved(.needsConsent(let question))):
            let refusal = Fault(question.message, remedy: "Edit it in its account.")
            return reload(saying: Notice(refusal), &state)

        case .success(.changedElsewhere):
            let refusal = Fault(
                "A category was changed elsewhere, so nothing was saved.",
                remedy: "Look at the list again."
            )
            return reload(saying: Notice(refusal), &state)

        case .failure(let error):
            return reload(saying: Notice(error), &state)
        }
    }

    /// The last choice is then no longer a good example for a rule.
    private func reload(saying notice: Notice, _ state: inout State) -> Effect<QueueEvent, Route> {
        state.lastCategorised = nil
        return .merge(.notify(notice), refresh(&state))
    }
}
