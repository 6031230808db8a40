import CoreDomain
import CorePresentation

enum PoemsEvent: Sendable {
    case moved(Move)
    case search(SearchEvent)
    case open, toggleFavorite, remove, export
    case removalConfirmed(PoemID)
    case loaded(Result<[PoemListing], PoetryError>, isNewQuery: Bool)
    case changed(Notice)
}

/// A list of poems that can be searched: one poet's, the favourites, or what is found in the whole library.
struct PoemsReducer: Reducer {
    struct State: Equatable {
        let scope: Scope
        var search: SearchState
        var poems = ListState<PoemListing>()
        /// How many results to ask for. It doubles whenever the selection nears the last.
        var limit = PoemsReducer.firstLimit

        init(scope: Scope) {
            self.scope = scope
            search = SearchState(isEditing: scope == Scope())
        }

        var words: String { search.query.trimmed }
        var mayHaveMore: Bool { !words.isEmpty && poems.items.count == limit }
    }

    enum Route: Equatable {
        case read(PoemListing)
        case export(Selection)
    }

    static let firstLimit = 50

    let list: ListPoemsUseCase
    let search: SearchPoemsUseCase
    let setFavorite: SetFavoriteUseCase
    let remove: RemovePoemUseCase

    func refresh(_ state: inout State) -> Effect<PoemsEvent, Route> { load(state, isNewQuery: false) }

    func reduce(_ state: inout State, _ event: PoemsEvent) -> Effect<PoemsEvent, Route> {
        let selected = state.poems.selected
        switch event {
        case .moved(let move):
            state.poems.move(move)
            guard state.poems.isNearEnd, state.mayHaveMore else { break }
            state.limit *= 2
            return refresh(&state)
        case .search(let event):
            guard state.search.apply(event) else { break }
            state.limit = Self.firstLimit
            return load(state, isNewQuery: true)
        case .open: if let selected { return .route(.read(selected)) }
        case .toggleFavorite:
            guard let selected else { break }
            return .commit {
                .changed(
                    Notice(
                        await setFavorite.execute(selected.id.text, to: !selected.isFavorite), success: \.favoriteNotice
                    ))
            }
        case .remove:
            if let selected { return .confirm("Remove “\(selected.title)”?", then: .removalConfirmed(selected.id)) }
        case .export: return .route(.export(Selection(words: state.words, scope: state.scope)))
        case .removalConfirmed(let id):
            return .commit { .changed(Notice(await remove.execute(id.text), success: \.removalNotice)) }
        // The poet's last poem has been removed.
        case .loaded(.failure(.unknownPoet), _): return .back
        case .loaded(let result, let isNewQuery):
            state.poems.receive(result)
            if isNewQuery { state.poems.select(nil) }
        case .changed(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    private func load(_ state: State, isNewQuery: Bool) -> Effect<PoemsEvent, Route> {
        .load { .loaded(await poems(for: state), isNewQuery: isNewQuery) }
    }

    private func poems(for state: State) async -> Result<[PoemListing], PoetryError> {
        if !state.words.isEmpty { return await search.execute(state.words, in: state.scope, limit: state.limit) }
        return state.scope == Scope() ? .success([]) : await list.execute(state.scope)
    }
}

extension PoemListing: Identifiable {}
