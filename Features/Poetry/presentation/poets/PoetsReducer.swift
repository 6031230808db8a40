import CorePresentation

enum PoetsEvent: Sendable {
    case moved(Move)
    case search(SearchEvent)
    case open, exportAll
    case loaded(Result<[Shelf], PoetryError>)
}

struct PoetsReducer: Reducer {
    struct State: Equatable {
        var shelves = ListState<Shelf>()
        var search = SearchState()
    }

    enum Route: Equatable {
        case poems(by: String)
        case exportAll
    }

    let list: ListPoetsUseCase

    func refresh(_ state: inout State) -> Effect<PoetsEvent, Route> {
        .load { [name = state.search.query] in .loaded(await list.execute(named: name)) }
    }

    func reduce(_ state: inout State, _ event: PoetsEvent) -> Effect<PoetsEvent, Route> {
        switch event {
        case .moved(let move): state.shelves.move(move)
        case .search(let event): if state.search.apply(event) { return refresh(&state) }
        case .open: if let shelf = state.shelves.selected { return .route(.poems(by: shelf.poet)) }
        case .exportAll: return .route(.exportAll)
        case .loaded(let result): state.shelves.receive(result)
        }
        return .none
    }
}

extension Shelf: Identifiable {
    var id: String { poet }
}
