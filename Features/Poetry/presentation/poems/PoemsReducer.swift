import CoreDomain
import CorePresentation

/// What can happen in a list of poems.
enum PoemsEvent: Sendable {
    case moved(Move)
    case searchChanged(SearchEvent)
    case poemTapped
    case favoriteTapped
    case removeTapped
    case exportTapped
    case removalConfirmed(PoemID)
    case poemsLoaded(Result<SearchResults, PoetryError>)
    case changeFinished(Notice)
}

/// Shows a list that can be searched: one poet's poems, the favourites or the whole library.
struct PoemsReducer: Reducer {
    struct State: Equatable {
        /// Each result needs its excerpt, so small pages keep every keystroke quick.
        static let pageSize = 30

        let scope: PoemScope
        var search: SearchState
        var poems = ListState<PoemListing>(pageSize: Self.pageSize)
        var isPartlyRanked = false

        init(scope: PoemScope) {
            self.scope = scope
            search = SearchState(isEditing: scope == .wholeLibrary)
        }

        var words: String { search.query.trimmed }
    }

    enum Route: Equatable {
        case read(PoemListing)
        case export(ExportSelection)
    }

    let listPoems: ListPoemsUseCase
    let searchPoems: SearchPoemsUseCase
    let setFavorite: SetFavoriteUseCase
    let removePoem: RemovePoemUseCase

    func refresh(_ state: inout State) -> Effect<PoemsEvent, Route> {
        load(state.poems.reloadPages(), for: state)
    }

    func reduce(_ state: inout State, _ event: PoemsEvent) -> Effect<PoemsEvent, Route> {
        switch event {
        case .moved(let move):
            state.poems.move(move)
            guard let nextPage = state.poems.nextPage() else { return .none }
            return load(nextPage, for: state)

        case .searchChanged(let change):
            let hasNewQuery = state.search.apply(change)
            guard hasNewQuery else { return .none }
            return load(state.poems.restartPages(), for: state)

        case .poemTapped:
            guard let poem = state.poems.selected else { return .none }
            return .route(.read(poem))

        case .favoriteTapped:
            guard let poem = state.poems.selected else { return .none }
            return .commit {
                let result = await setFavorite.execute(poem.id.text, to: !poem.isFavorite)
                return .changeFinished(Notice(result, success: \.favoriteNotice))
            }

        case .removeTapped:
            guard let poem = state.poems.selected else { return .none }
            return .confirm("Remove “\(poem.title)”?", then: .removalConfirmed(poem.id))

        case .removalConfirmed(let id):
            return .commit {
                let result = await removePoem.execute(id.text)
                return .changeFinished(Notice(result, success: \.removalNotice))
            }

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))

        case .exportTapped:
            return .route(.export(ExportSelection(words: state.words, scope: state.scope)))

        case .poemsLoaded(.failure(.unknownPoet)):
            // The poet's last poem has been removed.
            return .back

        case .poemsLoaded(let result):
            state.poems.receive(page: result.map(\.page))
            state.isPartlyRanked = result.map(\.isPartlyRanked) == .success(true)
            return .none
        }
    }

    private func load(_ page: PageRequest, for state: State) -> Effect<PoemsEvent, Route> {
        let scope = state.scope
        let words = state.words

        // Until something is typed, a poet's poems or the favourites show all at once.
        if words.isEmpty, scope != .wholeLibrary {
            return .load {
                let onePage = await listPoems.execute(scope).map(PageRequest(size: nil).page)
                return .poemsLoaded(onePage.map { SearchResults(page: $0) })
            }
        }
        return .load {
            .poemsLoaded(await searchPoems.execute(SearchQuery(words), in: scope, page: page))
        }
    }
}
