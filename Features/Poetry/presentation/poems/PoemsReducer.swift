import CoreDomain
import CorePresentation

enum PoemsEvent: Sendable {
    case moved(Move)
    case search(SearchEvent)
    case open, toggleFavorite, remove, export
    case removalConfirmed(PoemID)
    case loaded(Result<Page<PoemListing>, PoetryError>)
    case changed(Notice)
}

/// A list of poems that can be searched: one poet's, the favourites, or what is found in the whole library.
struct PoemsReducer: Reducer {
    struct State: Equatable {
        let scope: Scope
        var search: SearchState
        var poems = ListState<PoemListing>(pageSize: 30)

        init(scope: Scope) {
            self.scope = scope
            search = SearchState(isEditing: scope == Scope())
        }

        var words: String { search.query.trimmed }
    }

    enum Route: Equatable {
        case read(PoemListing)
        case export(Selection)
    }

    let list: ListPoemsUseCase
    let search: SearchPoemsUseCase
    let setFavorite: SetFavoriteUseCase
    let remove: RemovePoemUseCase

    func refresh(_ state: inout State) -> Effect<PoemsEvent, Route> {
        load(state.poems.reloadPages(), state)
    }

    func reduce(_ state: inout State, _ event: PoemsEvent) -> Effect<PoemsEvent, Route> {
        let selected = state.poems.selected
        switch event {
        case .moved(let move):
            state.poems.move(move)
            if let request = state.poems.nextPage() { return load(request, state) }
        case .search(let event):
            if state.search.apply(event) { return load(state.poems.restartPages(), state) }
        case .open: if let selected { return .route(.read(selected)) }
        case .toggleFavorite:
            guard let selected else { break }
            return .commit {
                .changed(
                    Notice(
                        await setFavorite.execute(selected.id.text, to: !selected.isFavorite),
                        success: \.favoriteNotice
                    )
                )
            }
        case .remove:
            if let selected {
                return .confirm("Remove “\(selected.title)”?", then: .removalConfirmed(selected.id))
            }
        case .export: return .route(.export(Selection(words: state.words, scope: state.scope)))
        case .removalConfirmed(let id):
            return .commit {
                .changed(Notice(await remove.execute(id.text), success: \.removalNotice))
            }
        // The poet's last poem has been removed.
        case .loaded(.failure(.unknownPoet)): return .back
        case .loaded(let result): state.poems.receive(page: result)
        case .changed(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    /// With no words, a poet's poems or the favourites show, all at once.
    private func load(_ request: PageRequest, _ state: State) -> Effect<PoemsEvent, Route> {
        .load { [words = state.words, scope = state.scope] in
            if !words.isEmpty || scope == Scope() {
                return .loaded(await search.execute(words, in: scope, request))
            }
            return .loaded(await list.execute(scope).map(PageRequest(size: nil).page))
        }
    }
}

extension PoemListing: Identifiable {}
