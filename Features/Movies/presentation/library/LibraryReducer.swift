import CoreDomain
import CorePresentation

/// What can happen on the screen of the user's own films.
enum LibraryEvent: Sendable {
    case tabSelected(LibraryTab)
    case list(ListEvent)
    case openTapped
    case editTapped
    case pickTapped
    case deleteTapped
    case browseTapped
    case diaryFilterTapped
    case diaryFilterChosen(DiaryFilter)
    case actionTapped(MovieAction)
    case linkTapped(MoviesRoute)
    case itemsLoaded(Result<[LibraryItem], MoviesError>)
    case posterLoaded(PosterLoader.Answer)
    case saveFinished(Notice)
}

/// The logic of the screen with the watchlist, the diary, the watched films and the ratings.
struct LibraryReducer: Reducer {
    struct State: Equatable {
        var tab: LibraryTab
        var diaryFilter = DiaryFilter()
        var items = ListState<LibraryItem>()
        var poster = PosterState()
    }

    enum Route: Equatable {
        case screen(MoviesRoute)
        /// The flow answers with `diaryFilterChosen`.
        case editDiaryFilter(DiaryFilter)
    }

    typealias Effect = CorePresentation.Effect<LibraryEvent, Route>

    let listShelf: ListShelfUseCase
    let listDiary: ListDiaryUseCase
    let setWatchlist: SetWatchlistUseCase
    let rateMovie: RateMovieUseCase
    let removeViewing: RemoveViewingUseCase
    let posters: PosterLoader

    func refresh(_ state: inout State) -> Effect {
        .load { [tab = state.tab, filter = state.diaryFilter] in
            .itemsLoaded(await loadItems(of: tab, filter: filter))
        }
    }

    func reduce(_ state: inout State, _ event: LibraryEvent) -> Effect {
        let effect = handle(event, &state)
        let selected = state.items.selected?.history.movie
        return .merge(effect, posters.follow(selected, in: &state.poster, as: Event.posterLoaded))
    }

    private func handle(_ event: LibraryEvent, _ state: inout State) -> Effect {
        switch event {
        case .tabSelected(let tab):
            state.tab = tab
            state.items = ListState()
            return refresh(&state)

        case .list(let event):
            state.items.apply(event)
            return .none

        case .openTapped:
            return open(state.items.selected)

        case .pickTapped:
            return open(state.items.items.randomElement())

        case .editTapped:
            guard let entry = state.items.selected?.entry else { return .none }
            return .route(.screen(.edit(entry)))

        case .deleteTapped:
            return .commit { [items = state.items.takeChosen(), tab = state.tab] in
                .saveFinished(await delete(items, from: tab))
            }

        case .browseTapped:
            let scope: MovieFilter.Scope = state.tab == .watchlist ? .watchlist : .watched
            return .route(.screen(.browse(MovieFilter(scope: scope))))

        case .diaryFilterTapped:
            return .route(.editDiaryFilter(state.diaryFilter))

        case .diaryFilterChosen(let filter):
            state.diaryFilter = filter
            state.items = ListState()
            return refresh(&state)

        case .actionTapped(let action):
            return action.effect(
                on: state.items.takeChosen().map(\.history),
                setWatchlist: setWatchlist,
                route: Route.screen,
                saveFinished: LibraryEvent.saveFinished
            )

        case .linkTapped(let route):
            return .route(.screen(route))

        case .itemsLoaded(let result):
            state.items.receive(result)
            return .none

        case .posterLoaded(let answer):
            state.poster.receive(answer)
            return .none

        case .saveFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func open(_ item: LibraryItem?) -> Effect {
        guard let item else { return .none }
        return .route(.screen(.details(item.history.movie)))
    }

    private func loadItems(
        of tab: LibraryTab,
        filter: DiaryFilter
    ) async -> Result<[LibraryItem], MoviesError> {
        guard let shelf = tab.shelf else {
            return await listDiary.execute(filter).map { entries in
                entries.map { entry in LibraryItem(history: entry.history, viewing: entry.viewing) }
            }
        }
        return await listShelf.execute(shelf).map { histories in
            histories.map { LibraryItem(history: $0) }
        }
    }

    private func delete(_ items: [LibraryItem], from tab: LibraryTab) async -> Notice {
        let movieIDs = items.map(\.history.movie.id)
        switch tab {
        case .diary:
            let result = await removeViewing.execute(items.compactMap(\.viewing?.id))
            return Notice(result) { MoviesAction.removedViewings($0).notice }
        case .ratings:
            return Notice(await rateMovie.execute(movieIDs, nil), success: \.ratingNotice)
        case .watchlist, .watched:
            let result = await setWatchlist.execute(movieIDs, isOnWatchlist: false)
            return Notice(result, success: \.watchlistNotice)
        }
    }
}
