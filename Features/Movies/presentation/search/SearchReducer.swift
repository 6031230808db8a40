import CoreDomain
import CorePresentation

struct SearchReducer: Reducer {
    /// What the screen shows beside results.
    struct Context: Equatable {
        let overview: Overview
        let recent: [String]
        let histories: [Int: History]
    }

    struct State: Equatable {
        var field = SearchState(isEditing: true)
        var context: Context?
        var suggestions = ListState<Suggestion>()
        var results = SearchResults()
        var movies = ListState<Movie>()
        var isSearching = false
        var isOffline = false

        var isBlank: Bool { field.query.trimmed.isEmpty }
    }

    enum Route: Equatable {
        case show(MoviesRoute)
        case suggestions([String])
    }

    typealias Effect = CorePresentation.Effect<MovieSearchEvent, Route>

    static let results = LoadID()

    let search: SearchMoviesUseCase
    let saveQuery: SaveMovieQueryUseCase
    let recent: FetchRecentMovieQueriesUseCase
    let getOverview: GetOverviewUseCase
    let listHistories: ListHistoriesUseCase
    let setWatchlist: SetWatchlistUseCase
    let logOut: LogOutUseCase

    func refresh(_ state: inout State) -> Effect {
        .load {
            await .refreshed(
                .catching {
                    try await Context(
                        overview: getOverview.execute().get(),
                        recent: recent.execute().get(),
                        histories: listHistories.execute().get()
                    )
                }
            )
        }
    }

    func reduce(_ state: inout State, _ event: MovieSearchEvent) -> Effect {
        switch event {
        case .field(let event): return type(&state, event)
        case .moved(let move) where state.isBlank: state.suggestions.move(move)
        case .moved(let move):
            state.movies.move(move)
            guard state.movies.isNearEnd, !state.isSearching, let page = state.results.nextPage
            else { break }
            return load(&state, page: page)
        case .open: return state.isBlank ? choose(&state) : open(&state)
        case .act(let action):
            guard let movie = state.movies.selected else { break }
            let history = state.context?.histories[movie.id] ?? History(movie: movie)
            return action.effect(on: history, setWatchlist: setWatchlist, route: Route.show) {
                .finished($0)
            }
        case .show(let route): return .route(.show(route))
        case .askForSuggestions: return .route(.suggestions(state.context?.recent ?? []))
        case .suggested(let query):
            state.field.apply(.edit(.replace(query)))
            state.field.apply(.submit)
            return load(&state, isSubmitted: true)
        case .toggleOffline:
            state.isOffline.toggle()
            return state.isBlank ? .none : load(&state)
        case .logOut: return .commit { .finished(Notice(await logOut.execute(), success: \.text)) }
        case .cached(let page): show(&state, page)
        case .found(let result):
            state.isSearching = false
            switch result {
            case .success(let page): show(&state, page)
            case .failure(let error): state.movies.receive(.failure(error))
            }
        case .refreshed(let result): return receive(&state, result)
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    private func type(_ state: inout State, _ event: SearchEvent) -> Effect {
        // `/` starts a search everywhere else, so people press it here too.
        if state.isBlank, event == .edit(.insert("/")) { return .none }
        guard state.field.apply(event) else { return .none }
        guard state.isBlank else { return load(&state) }
        (state.results, state.movies, state.isSearching) = (SearchResults(), ListState(), false)
        state.suggestions.select(nil)
        return .merge(.cancel(Self.results), refresh(&state))
    }

    /// Enter submits the query, and opens a film only once the user has had the chance to choose one.
    private func open(_ state: inout State) -> Effect {
        let hasChosen = !state.field.isEditing || state.movies.selected != state.movies.items.first
        let details =
            state.movies.selected.flatMap { hasChosen ? Effect.route(.show(.details($0))) : nil }
            ?? .none
        guard state.field.isEditing else { return details }
        state.field.apply(.submit)
        if state.isSearching, !hasChosen { return load(&state, isSubmitted: true) }
        guard !state.movies.items.isEmpty else { return type(&state, .begin) }
        let query = state.field.query
        return .merge(.commit { .finished(Notice(await saveQuery.execute(query))) }, details)
    }

    private func choose(_ state: inout State) -> Effect {
        switch state.suggestions.selected {
        case nil: .none
        case .query(let query): reduce(&state, .suggested(query))
        case .watchlist: .route(.show(.library(.watchlist)))
        case .diary: .route(.show(.library(.diary)))
        case .statistics: .route(.show(.statistics))
        case .importDiary: .route(.show(.importDiary))
        case .importCatalog: .route(.show(.importCatalog))
        case .export: .route(.show(.export))
        case .logIn: .route(.show(.logIn))
        case .logOut:
            .confirm("Forget the TMDB key and TMDB's data? Your own entries stay.", then: .logOut)
        }
    }

    /// Each search replaces the one before, so a slow reply to an old query never arrives.
    private func load(_ state: inout State, page: Int = 1, isSubmitted: Bool = false) -> Effect {
        if page == 1 { state.results = SearchResults() }
        state.isSearching = true
        let request = SearchMoviesUseCase.Request(
            text: state.field.query,
            page: page,
            isSubmitted: isSubmitted,
            isOffline: state.isOffline || state.results.source == .catalog
        )
        return .load(
            Self.results,
            each: .producing { emit in
                emit(.found(await search.execute(request) { emit(.cached($0)) }))
            },
            as: { (event: MovieSearchEvent) in event }
        )
    }

    private func show(_ state: inout State, _ page: SearchPage) {
        // The selection follows its film only once the user has moved it.
        if state.results.pages.isEmpty || state.movies.selected == state.movies.items.first {
            state.movies = ListState()
        }
        state.results.add(page)
        state.movies.receive(Result<_, MoviesError>.success(state.results.movies))
    }

    private func receive(_ state: inout State, _ result: Result<Context, MoviesError>) -> Effect {
        let (old, wasAtTop) = (
            state.context?.overview, state.suggestions.selected == state.suggestions.items.first
        )
        state.suggestions.receive(
            result.map { Suggestion.all(recent: $0.recent, isOnline: $0.overview.isOnline) }
        )
        if wasAtTop { state.suggestions.select(nil) }
        guard case .success(let context) = result else { return .none }
        state.context = context
        let hasCatalogChanged =
            old != nil && old != context.overview && state.results.source == .catalog
        return hasCatalogChanged ? load(&state) : .none
    }
}
