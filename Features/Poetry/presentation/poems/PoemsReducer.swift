import CoreDomain
import CorePresentation

/// What can happen in a list of poems.
enum PoemsEvent: Sendable {
    case list(ListEvent)
    case searchChanged(SearchEvent)
    case poemTapped
    case favoriteTapped
    case removeTapped
    case exportTapped
    case editTapped
    case poemsLoaded(Result<SearchResults, PoetryError>)
    case detailsLoaded(Result<Poem, PoetryError>)
    case editedPoemLoaded(Result<Poem, PoetryError>)
    case changeFinished(Notice)
}

/// Shows a list that can be searched: a poet's poems, a book, the favourites or the whole library.
struct PoemsReducer: Reducer {
    struct State: Equatable {
        /// Each result needs its excerpt, so small pages keep every keystroke quick.
        static let pageSize = 30

        let scope: PoemScope
        var search: SearchState
        var poems = ListState<PoemListing>(pageSize: Self.pageSize)
        var isPartlyRanked = false
        /// The whole text of the poem that was selected last.
        var details: Loadable<Poem> = .loading

        init(scope: PoemScope) {
            self.scope = scope
            search = SearchState(isEditing: scope == .wholeLibrary)
        }

        var words: String { search.query.trimmed }
    }

    enum Route: Equatable {
        case read(PoemListing, in: ReadingOrder)
        case edit(Poem)
        case export(ExportSelection)
    }

    static let detailsLoad = LoadID()
    static let editLoad = LoadID()

    let findPoem: FindPoemUseCase
    let listPoems: ListPoemsUseCase
    let searchPoems: SearchPoemsUseCase
    let setFavorite: SetFavoriteUseCase
    let removePoems: RemovePoemsUseCase

    func refresh(_ state: inout State) -> Effect<PoemsEvent, Route> {
        load(state.poems.reloadPages(), for: state)
    }

    func reduce(_ state: inout State, _ event: PoemsEvent) -> Effect<PoemsEvent, Route> {
        switch event {
        case .list(let event):
            state.poems.apply(event)
            let nextPage = state.poems.nextPage().map { load($0, for: state) }
            return .merge(nextPage ?? .none, loadDetails(for: state))

        case .searchChanged(let change):
            let hasNewQuery = state.search.apply(change)
            guard hasNewQuery else { return .none }
            return load(state.poems.restartPages(), for: state)

        case .poemTapped:
            guard let poem = state.poems.selected else { return .none }
            return .route(.read(poem, in: ReadingOrder(scope: state.scope, words: state.words)))

        case .favoriteTapped:
            let poems = state.poems.chosen
            guard !poems.isEmpty else { return .none }
            let isFavorite = !poems.allSatisfy(\.isFavorite)
            return .commit {
                let result = await setFavorite.execute(poems.map(\.id.text), to: isFavorite)
                return .changeFinished(Notice(result, success: \.favoriteNotice))
            }

        case .removeTapped:
            let ids = state.poems.chosen.map(\.id.text)
            guard !ids.isEmpty else { return .none }
            return .commit {
                .changeFinished(Notice(await removePoems.execute(ids), success: \.removalNotice))
            }

        case .editTapped:
            guard let poem = state.poems.selected else { return .none }
            return .load(Self.editLoad) { .editedPoemLoaded(await findPoem.execute(poem.id.text)) }

        case .editedPoemLoaded(.success(let poem)):
            return .route(.edit(poem))

        case .editedPoemLoaded(.failure(let error)):
            return .notify(Notice(error))

        case .detailsLoaded(let result):
            state.details = Loadable(result)
            return .none

        case .changeFinished(let notice):
            state.poems.apply(.marksCleared)
            return .merge(.notify(notice), refresh(&state))

        case .exportTapped:
            let marked = ExportSelection(ids: state.poems.chosen.map(\.id.text))
            let listed = ExportSelection(words: state.words, scope: state.scope)
            return .route(.export(marked.ids.count > 1 ? marked : listed))

        case .poemsLoaded(.failure(.unknownPoet)):
            // The poet's last poem has been removed.
            return .back

        case .poemsLoaded(let result):
            state.poems.receive(page: result.map(\.page))
            state.isPartlyRanked = result.map(\.isPartlyRanked) == .success(true)
            return loadDetails(for: state)
        }
    }

    private func loadDetails(for state: State) -> Effect<PoemsEvent, Route> {
        guard let id = state.poems.selected?.id else { return .none }
        return .loadInBackground(Self.detailsLoad) {
            .detailsLoaded(await findPoem.execute(id.text))
        }
    }

    private func load(_ page: PageRequest, for state: State) -> Effect<PoemsEvent, Route> {
        let scope = state.scope
        let words = state.words

        // Until something is typed, a poet's poems, a book or the favourites show all at once.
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
