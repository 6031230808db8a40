import CoreDomain
import CorePresentation

/// What can happen on the screen that filters the catalogue.
enum BrowseEvent: Sendable {
    case list(ListEvent)
    /// The index is into `BrowseViewState.scopes`.
    case scopeSelected(index: Int)
    case lengthTapped
    case orderTapped
    case genreTapped
    case filterTapped
    case clearTapped
    case filterChosen(MovieFilter)
    case pickTapped
    case openTapped
    case actionTapped(MovieAction)
    case filmsLoaded(Result<Page<History>, MoviesError>)
    case moviePicked(Result<History, MoviesError>)
    case posterLoaded(PosterLoader.Answer)
    case saveFinished(Notice)
}

/// The logic of the screen that filters the catalogue.
struct BrowseReducer: Reducer {
    struct State: Equatable {
        var filter: MovieFilter
        var order = MovieOrder.popular
        var films = ListState<History>(pageSize: BrowseReducer.pageSize)
        var poster = PosterState()
    }

    /// The flow answers the last two with `filterChosen`.
    enum Route: Equatable {
        case screen(MoviesRoute)
        case chooseGenre(MovieFilter)
        case editFilter(MovieFilter)
    }

    typealias Effect = CorePresentation.Effect<BrowseEvent, Route>

    static let pickLoad = LoadID()
    /// Each page costs a pass over the whole catalogue, so pages are few and large.
    static let pageSize = 1000
    /// The longest runtimes that the user steps through, in minutes.
    private static let lengths = [nil, 90, 100, 120, 150]

    let browseMovies: BrowseMoviesUseCase
    let pickMovie: PickMovieUseCase
    let setWatchlist: SetWatchlistUseCase
    let posters: PosterLoader

    func refresh(_ state: inout State) -> Effect {
        load(state.films.reloadPages(), for: state)
    }

    func reduce(_ state: inout State, _ event: BrowseEvent) -> Effect {
        let effect = handle(event, &state)
        let selected = state.films.selected?.movie
        return .merge(effect, posters.follow(selected, in: &state.poster, as: Event.posterLoaded))
    }

    private func handle(_ event: BrowseEvent, _ state: inout State) -> Effect {
        switch event {
        case .list(let event):
            state.films.apply(event)
            guard let page = state.films.nextPage() else { return .none }
            return load(page, for: state)

        case .scopeSelected(let index):
            state.filter.scope = MovieFilter.Scope.allCases[index]
            return restart(&state)

        case .lengthTapped:
            state.filter.mostMinutes = Self.lengths.element(after: state.filter.mostMinutes)
            return restart(&state)

        case .orderTapped:
            // A random order would change with every refresh, and picking serves that need.
            state.order = MovieOrder.allCases.filter { $0 != .random }.element(after: state.order)
            return restart(&state)

        case .genreTapped:
            return .route(.chooseGenre(state.filter))

        case .filterTapped:
            return .route(.editFilter(state.filter))

        case .clearTapped:
            state.filter = MovieFilter(scope: state.filter.scope)
            return restart(&state)

        case .filterChosen(let filter):
            state.filter = filter
            return restart(&state)

        case .pickTapped:
            return pick(state)

        case .openTapped:
            guard let history = state.films.selected else { return .none }
            return .route(.screen(.details(history.movie)))

        case .actionTapped(let action):
            return action.effect(
                on: state.films.takeChosen(),
                setWatchlist: setWatchlist,
                route: Route.screen,
                saveFinished: BrowseEvent.saveFinished
            )

        case .filmsLoaded(let result):
            state.films.receive(page: result)
            return .none

        case .moviePicked(.success(let history)):
            return .route(.screen(.details(history.movie)))

        case .moviePicked(.failure(let error)):
            return .notify(Notice(error))

        case .posterLoaded(let answer):
            state.poster.receive(answer)
            return .none

        case .saveFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func restart(_ state: inout State) -> Effect {
        state.films = ListState(pageSize: Self.pageSize)
        return refresh(&state)
    }

    private func load(_ page: PageRequest, for state: State) -> Effect {
        .load { [filter = state.filter, order = state.order] in
            .filmsLoaded(await browseMovies.execute(filter, order: order, page: page))
        }
    }

    /// Picks among the films on screen, unless they are only the first of those that pass.
    private func pick(_ state: State) -> Effect {
        guard !state.films.hasMore, let history = state.films.items.randomElement() else {
            return .load(Self.pickLoad) { [filter = state.filter] in
                .moviePicked(await pickMovie.execute(filter))
            }
        }
        return .route(.screen(.details(history.movie)))
    }
}
