import CoreDomain
import CorePresentation

/// The logic of the search screen.
///
/// One letter goes this way:
///
///     fieldChanged → startSearch → SearchMoviesUseCase → cachedPageLoaded (TMDB only)
///                                                      → searchFinished
struct SearchReducer: Reducer {
    /// What the screen shows beside the results.
    struct Context: Equatable {
        let overview: Overview
        let recentQueries: [String]
        let histories: [Int: History]
        /// The latest viewings, newest first.
        let latestEntries: [DiaryEntry]
    }

    struct State: Equatable {
        var field = SearchState(isEditing: true)
        var context: Context?
        var suggestions = ListState<Suggestion>()
        /// The pages that have arrived.
        var results = SearchResults()
        /// The films on screen. They stay there until the next query's first page arrives.
        var movies = ListState<Movie>()
        /// Whether any of them has facts from TMDB. They can be too many to ask at every frame.
        var showsTMDBFacts = false
        var isSearching = false
        /// Whether the running search was submitted, and so is remembered if it finds something.
        var isSubmitted = false
        var isOffline = false
        var poster = PosterState()

        var isBlank: Bool { field.query.trimmed.isEmpty }
        var hasMovedSelection: Bool { movies.selected != movies.items.first }

        func history(of movie: Movie) -> History {
            var history = context?.histories[movie.id] ?? History(movie: movie)
            history.movie = movie
            return history
        }
    }

    enum Route: Equatable {
        case screen(MoviesRoute)
        case recentQueries([String])
    }

    typealias Effect = CorePresentation.Effect<MovieSearchEvent, Route>

    /// Every search has this id and so cancels the one before. A slow, old reply never arrives.
    static let searchLoad = LoadID()
    /// The first screen has room for about this many viewings.
    private static let latestEntryCount = 30

    let searchMovies: SearchMoviesUseCase
    let searchToEnd: SearchToEndUseCase
    let saveQuery: SaveMovieQueryUseCase
    let fetchRecentQueries: FetchRecentMovieQueriesUseCase
    let getOverview: GetOverviewUseCase
    let listHistories: ListHistoriesUseCase
    let setWatchlist: SetWatchlistUseCase
    let logOut: LogOutUseCase
    let posters: PosterLoader

    func refresh(_ state: inout State) -> Effect {
        .load { .contextLoaded(await loadContext()) }
    }

    func reduce(_ state: inout State, _ event: MovieSearchEvent) -> Effect {
        let effect = handle(event, &state)
        let selected = state.movies.selected
        return .merge(effect, posters.follow(selected, in: &state.poster, as: Event.posterLoaded))
    }

    private func handle(_ event: MovieSearchEvent, _ state: inout State) -> Effect {
        switch event {
        case .fieldChanged(let change):
            return editField(&state, change)

        case .list(let event):
            return apply(event, &state)

        case .openTapped:
            return state.isBlank ? openSuggestion(&state) : submitOrOpenMovie(&state)

        case .actionTapped(let action):
            let movies = state.movies.takeChosen()
            return action.effect(
                on: movies.map(state.history(of:)),
                setWatchlist: setWatchlist,
                route: Route.screen,
                saveFinished: MovieSearchEvent.saveFinished
            )

        case .addMovieTapped:
            return .route(.screen(.addMovie(title: state.field.query)))

        case .libraryTapped:
            return .route(.screen(.library(.watchlist)))

        case .recentQueriesTapped:
            return .route(.recentQueries(state.context?.recentQueries ?? []))

        case .recentQueryChosen(let query):
            return searchAgain(&state, for: query)

        case .sourceToggled:
            state.isOffline.toggle()
            return state.isBlank ? .none : startSearch(&state)

        case .logOutConfirmed:
            return .commit { .saveFinished(Notice(await logOut.execute(), success: \.text)) }

        case .cachedPageLoaded(let page):
            show(&state, page)
            return .none

        case .searchFinished(let result):
            return finishSearch(&state, result)

        case .lastPageLoaded(let result):
            state.isSearching = false
            state.results = Loadable(result).value ?? state.results
            state.movies.receive(page: result.map(\.page))
            state.showsTMDBFacts = state.movies.items.contains(where: \.isFromTMDB)
            return .none

        case .posterLoaded(let answer):
            state.poster.receive(answer)
            return .none

        case .contextLoaded(let result):
            return receiveContext(&state, result)

        case .saveFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    // MARK: Searching

    private func editField(_ state: inout State, _ change: SearchEvent) -> Effect {
        let hasNewQuery = state.field.apply(change)
        guard hasNewQuery else { return .none }
        guard state.isBlank else { return startSearch(&state) }

        state.results = SearchResults()
        state.movies = ListState()
        state.isSearching = false
        state.isSubmitted = false
        state.suggestions.select(nil)
        return .merge(.cancel(Self.searchLoad), refresh(&state))
    }

    private func searchAgain(_ state: inout State, for query: String) -> Effect {
        state.field.apply(.edit(.replace(query)))
        state.field.apply(.submit)
        return startSearch(&state, isSubmitted: true)
    }

    private func startSearch(_ state: inout State, isSubmitted: Bool = false) -> Effect {
        state.results = SearchResults()
        state.isSubmitted = isSubmitted
        return loadPage(&state, number: 1)
    }

    private func loadPage(_ state: inout State, number: Int) -> Effect {
        state.isSearching = true
        // A list that began in the catalogue goes on there, even if TMDB is back.
        let request = SearchMoviesUseCase.Request(
            text: state.field.query,
            page: number,
            isTyping: !state.isSubmitted,
            isOffline: state.isOffline || state.results.source == .catalog
        )
        return .load(
            Self.searchLoad,
            each: .producing { send in
                let result = await searchMovies.execute(request) { cachedPage in
                    send(.cachedPageLoaded(cachedPage))
                }
                send(.searchFinished(result))
            },
            as: { (event: MovieSearchEvent) in event }
        )
    }

    private func finishSearch(
        _ state: inout State,
        _ result: Result<SearchPage, MoviesError>
    ) -> Effect {
        let wasSubmitted = state.isSubmitted
        state.isSearching = false
        state.isSubmitted = false

        switch result {
        case .success(let page):
            show(&state, page)
            return wasSubmitted && !page.page.items.isEmpty ? remember(state.field.query) : .none
        case .failure(let error):
            state.movies.receive(.failure(error))
            return .none
        }
    }

    private func show(_ state: inout State, _ page: SearchPage) {
        // The selection follows its film only once the user has moved it.
        if state.results.pages.isEmpty || !state.hasMovedSelection {
            state.movies = ListState()
        }
        state.results.add(page)
        state.movies.receive(page: Result<_, MoviesError>.success(state.results.page))
        state.showsTMDBFacts = state.movies.items.contains(where: \.isFromTMDB)
    }

    private func remember(_ query: String) -> Effect {
        .commit { .saveFinished(Notice(await saveQuery.execute(query))) }
    }

    // MARK: Choosing a row

    private func apply(_ event: ListEvent, _ state: inout State) -> Effect {
        guard !state.isBlank else {
            state.suggestions.apply(event)
            return .none
        }
        state.movies.apply(event)
        guard !state.isSearching,
            let number = state.results.nextPage,
            let request = state.movies.nextPage()
        else { return .none }

        let wantsWholeList = request == PageRequest(size: nil)
        guard wantsWholeList else { return loadPage(&state, number: number) }
        state.isSearching = true
        return .load(Self.searchLoad) { [text = state.field.query, results = state.results] in
            .lastPageLoaded(await searchToEnd.execute(text, continuing: results))
        }
    }

    /// Submits the query, and opens a film only once the user has had the chance to choose one.
    private func submitOrOpenMovie(_ state: inout State) -> Effect {
        guard state.field.isEditing else { return openSelectedMovie(state) }

        if state.hasMovedSelection {
            state.field.apply(.submit)
            return .merge(remember(state.field.query), openSelectedMovie(state))
        }
        if state.isSearching {
            state.field.apply(.submit)
            return startSearch(&state, isSubmitted: true)
        }
        // With nothing found, the user stays in the field to try other words.
        guard !state.movies.items.isEmpty else { return .none }
        state.field.apply(.submit)
        return remember(state.field.query)
    }

    private func openSelectedMovie(_ state: State) -> Effect {
        guard let movie = state.movies.selected else { return .none }
        return .route(.screen(.details(movie)))
    }

    private func openSuggestion(_ state: inout State) -> Effect {
        switch state.suggestions.selected {
        case .query(let query):
            return searchAgain(&state, for: query)
        case .logOut:
            let question = "Forget the TMDB key and TMDB's data? Your own entries stay."
            return .confirm(question, then: .logOutConfirmed)
        case let suggestion:
            guard let route = suggestion?.route else { return .none }
            return .route(.screen(route))
        }
    }

    // MARK: The context

    private func loadContext() async -> Result<Context, MoviesError> {
        await .catching {
            let histories = try await listHistories.execute().get()
            return try await Context(
                overview: getOverview.execute().get(),
                recentQueries: fetchRecentQueries.execute().get(),
                histories: histories,
                latestEntries: Array(histories.values.datedEntries.prefix(Self.latestEntryCount))
            )
        }
    }

    private func receiveContext(
        _ state: inout State,
        _ result: Result<Context, MoviesError>
    ) -> Effect {
        let wasAtTop = state.suggestions.selected == state.suggestions.items.first
        state.suggestions.receive(result.map(Suggestion.all))
        if wasAtTop {
            state.suggestions.select(nil)
        }

        switch result {
        case .failure(let error):
            // The suggestions show the error, but results hide them.
            return state.isBlank ? .none : .notify(Notice(error))
        case .success(let context):
            let oldOverview = state.context?.overview
            state.context = context
            let hasCatalogChanged = oldOverview != nil && oldOverview != context.overview
            let areResultsStale = hasCatalogChanged && state.results.source == .catalog
            return areResultsStale ? startSearch(&state) : .none
        }
    }
}
