import CoreDomain
import CorePresentation

/// What can happen on the screen of the user's own films.
enum LibraryEvent: Sendable {
    case tabSelected(LibraryTab)
    case filterChanged(SearchEvent)
    case selectionMoved(Move)
    case openTapped
    case editTapped
    case pickTapped
    case deleteTapped
    case deleteConfirmed(LibraryItem)
    case actionTapped(MovieAction)
    case linkTapped(MoviesRoute)
    case moviePicked(Result<History, MoviesError>)
    case itemsLoaded(Result<[LibraryItem], MoviesError>)
    case saveFinished(Notice)
}

/// The logic of the screen with the watchlist, the diary, the watched films and the ratings.
struct LibraryReducer: Reducer {
    struct State: Equatable {
        var tab: LibraryTab
        var filter = SearchState()
        var items = ListState<LibraryItem>()
    }

    typealias Effect = CorePresentation.Effect<LibraryEvent, MoviesRoute>

    static let pickLoad = LoadID()

    let listShelf: ListShelfUseCase
    let listDiary: ListDiaryUseCase
    let pickMovie: PickFromWatchlistUseCase
    let setWatchlist: SetWatchlistUseCase
    let rateMovie: RateMovieUseCase
    let removeViewing: RemoveViewingUseCase

    func refresh(_ state: inout State) -> Effect {
        let tab = state.tab
        let filter = state.filter.query.trimmed
        return .load {
            let matches = await loadItems(of: tab).map { items in
                items.filter { $0.matches(filter) }
            }
            return .itemsLoaded(matches)
        }
    }

    func reduce(_ state: inout State, _ event: LibraryEvent) -> Effect {
        switch event {
        case .tabSelected(let tab):
            state.tab = tab
            state.items = ListState()
            return refresh(&state)

        case .filterChanged(let change):
            let hasNewQuery = state.filter.apply(change)
            return hasNewQuery ? refresh(&state) : .none

        case .selectionMoved(let move):
            state.items.move(move)
            return .none

        case .openTapped:
            guard let item = state.items.selected else { return .none }
            return .route(.details(item.history.movie))

        case .editTapped:
            guard let entry = state.items.selected?.entry else { return .none }
            return .route(.edit(entry))

        case .pickTapped:
            return .load(Self.pickLoad) { .moviePicked(await pickMovie.execute()) }

        case .deleteTapped:
            guard let item = state.items.selected else { return .none }
            return .confirm(deleteQuestion(for: item, in: state.tab), then: .deleteConfirmed(item))

        case .deleteConfirmed(let item):
            let tab = state.tab
            return .commit { .saveFinished(await delete(item, from: tab)) }

        case .actionTapped(let action):
            guard let item = state.items.selected else { return .none }
            return action.effect(
                on: item.history,
                setWatchlist: setWatchlist,
                route: \.self,
                saveFinished: LibraryEvent.saveFinished
            )

        case .linkTapped(let route):
            return .route(route)

        case .moviePicked(.success(let history)):
            return .route(.details(history.movie))

        case .moviePicked(.failure(let error)):
            return .notify(Notice(error))

        case .itemsLoaded(let result):
            state.items.receive(result)
            return .none

        case .saveFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }

    private func loadItems(of tab: LibraryTab) async -> Result<[LibraryItem], MoviesError> {
        guard let shelf = tab.shelf else {
            return await listDiary.execute().map { entries in
                entries.map { entry in LibraryItem(history: entry.history, viewing: entry.viewing) }
            }
        }
        return await listShelf.execute(shelf).map { histories in
            histories.map { LibraryItem(history: $0) }
        }
    }

    private func deleteQuestion(for item: LibraryItem, in tab: LibraryTab) -> String {
        if let entry = item.entry {
            return entry.removalQuestion
        }
        let name = item.history.movie.name
        return tab == .watchlist
            ? "Remove \(name) from the watchlist?"
            : "Remove the rating of \(name)?"
    }

    private func delete(_ item: LibraryItem, from tab: LibraryTab) async -> Notice {
        if let viewingID = item.viewing?.id {
            return Notice(await removeViewing.execute(viewingID), success: \.removalNotice)
        }
        let movieID = item.history.movie.id
        if tab == .ratings {
            return Notice(await rateMovie.execute(movieID, nil), success: \.ratingNotice)
        }
        let result = await setWatchlist.execute(movieID, isOnWatchlist: false)
        return Notice(result, success: \.watchlistNotice)
    }
}
