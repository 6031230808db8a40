import CorePresentation

/// What can happen in the list of poets.
enum PoetsEvent: Sendable {
    case moved(Move)
    case searchChanged(SearchEvent)
    case poetTapped
    case exportAllTapped
    case poetsLoaded(Result<[Poet], PoetryError>)
}

/// Shows the library's poets, narrowed to a name as it is typed.
struct PoetsReducer: Reducer {
    struct State: Equatable {
        var poets = ListState<Poet>()
        var search = SearchState()
    }

    enum Route: Equatable {
        case poems(by: String)
        case exportAll
    }

    let listPoets: ListPoetsUseCase

    func refresh(_ state: inout State) -> Effect<PoetsEvent, Route> {
        .load { [name = state.search.query] in
            .poetsLoaded(await listPoets.execute(named: name))
        }
    }

    func reduce(_ state: inout State, _ event: PoetsEvent) -> Effect<PoetsEvent, Route> {
        switch event {
        case .moved(let move):
            state.poets.move(move)
            return .none

        case .searchChanged(let change):
            let hasNewQuery = state.search.apply(change)
            return hasNewQuery ? refresh(&state) : .none

        case .poetTapped:
            guard let poet = state.poets.selected else { return .none }
            return .route(.poems(by: poet.name))

        case .exportAllTapped:
            return .route(.exportAll)

        case .poetsLoaded(let result):
            state.poets.receive(result)
            return .none
        }
    }
}

extension Poet: Identifiable {
    var id: String { name }
}
