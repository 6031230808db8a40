import CoreDomain
import CorePresentation
import Foundation

enum LibraryEvent: Sendable {
    case switched(by: Int)
    case filter(SearchEvent)
    case moved(Move)
    case open, edit, pick, askToRemove
    case act(MovieAction)
    case show(MoviesRoute)
    case remove(LibraryItem)
    case picked(Result<History, MoviesError>)
    case loaded(Result<[LibraryItem], MoviesError>)
    case finished(Notice)
}

struct LibraryReducer: Reducer {
    struct State: Equatable {
        var tab: LibraryTab
        var filter = SearchState()
        var items = ListState<LibraryItem>()
    }

    static let picking = LoadID()

    let listShelf: ListShelfUseCase
    let listDiary: ListDiaryUseCase
    let pick: PickFromWatchlistUseCase
    let setWatchlist: SetWatchlistUseCase
    let rate: RateMovieUseCase
    let remove: RemoveViewingUseCase

    func refresh(_ state: inout State) -> Effect<LibraryEvent, MoviesRoute> {
        let (tab, text) = (state.tab, state.filter.query.trimmed)
        return .load {
            .loaded(await items(of: tab).map { $0.filter { text.isEmpty || $0.mentions(text) } })
        }
    }

    func reduce(_ state: inout State, _ event: LibraryEvent) -> Effect<LibraryEvent, MoviesRoute> {
        let selected = state.items.selected
        switch event {
        case .switched(let step):
            (state.tab, state.items) = (state.tab.moved(by: step), ListState())
            return refresh(&state)
        case .filter(let event): return state.filter.apply(event) ? refresh(&state) : .none
        case .moved(let move): state.items.move(move)
        case .open: return selected.map { .route(.details($0.history.movie)) } ?? .none
        case .edit: return selected?.entry.map { .route(.edit($0)) } ?? .none
        case .act(let action):
            guard let history = selected?.history else { break }
            return action.effect(on: history, setWatchlist: setWatchlist, route: \.self) {
                .finished($0)
            }
        case .show(let route): return .route(route)
        case .pick: return .load(Self.picking) { .picked(await pick.execute()) }
        case .picked(.success(let history)): return .route(.details(history.movie))
        case .picked(.failure(let error)): return .notify(Notice(error))
        case .askToRemove:
            guard let selected else { break }
            let what =
                state.tab == .watchlist
                ? "\(selected.history.movie.name) from the watchlist"
                : "the rating of \(selected.history.movie.name)"
            return .confirm(
                selected.entry?.removalQuestion ?? "Remove \(what)?",
                then: .remove(selected)
            )
        case .remove(let item):
            return .commit { [tab = state.tab] in .finished(await remove(item, from: tab)) }
        case .loaded(let result): state.items.receive(result)
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    private func items(of tab: LibraryTab) async -> Result<[LibraryItem], MoviesError> {
        if let shelf = tab.shelf {
            return await listShelf.execute(shelf).map { $0.map { LibraryItem(history: $0) } }
        }
        return await listDiary.execute().map {
            $0.map { LibraryItem(history: $0.history, viewing: $0.viewing) }
        }
    }

    private func remove(_ item: LibraryItem, from tab: LibraryTab) async -> Notice {
        let movie = item.history.movie.id
        if let id = item.viewing?.id {
            return Notice(await remove.execute(id), success: \.removalNotice)
        }
        if tab == .ratings {
            return Notice(await rate.execute(movie, nil), success: \.ratingNotice)
        }
        return Notice(
            await setWatchlist.execute(movie, isListed: false),
            success: \.watchlistNotice
        )
    }
}

extension LibraryItem {
    fileprivate func mentions(_ text: String) -> Bool {
        [history.movie.name, viewing?.day?.description, viewing?.note, viewing?.tags].contains {
            $0?.range(of: text, options: [.caseInsensitive, .diacriticInsensitive]) != nil
        }
    }
}
