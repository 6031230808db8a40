import CorePresentation

/// What can happen in the list of poets.
enum PoetsEvent: Sendable {
    case list(ListEvent)
    case searchChanged(SearchEvent)
    case poetTapped
    case exportAllTapped
    case poetsLoaded(Result<[Poet], PoetryError>)
    case detailsLoaded(Result<[PoemListing], PoetryError>)
}

/// Shows the library's poets, narrowed to a name as it is typed.
struct PoetsReducer: Reducer {
    struct State: Equatable {
        var poets = ListState<Poet>()
        var search = SearchState()
        /// The poems of the poet who was selected last.
        var details: Loadable<[PoemListing]> = .loading
    }

    enum Route: Equatable {
        case poems(by: String)
        case exportAll
    }

    static let detailsLoad = LoadID()

    let listPoets: ListPoetsUseCase
    let listPoems: ListPoemsUseCase

    func refresh(_ state: inout State) -> Effect<PoetsEvent, Route> {
        .load { [name = state.search.query] in
            .poetsLoaded(await listPoets.execute(named: name))
        }
    }

    func reduce(_ state: inout State, _ event: PoetsEvent) -> Effect<PoetsEvent, Route> {
        switch event {
        case .list(let event):
            state.poets.apply(event)
            return loadDetails(for: state)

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
            return loadDetails(for: state)

        case .detailsLoaded(let result):
            state.details = Loadable(result)
            return .none
        }
    }

    private func loadDetails(for state: State) -> Effect<PoetsEvent, Route> {
        guard let poet = state.poets.selected else { return .none }
        return .loadInBackground(Self.detailsLoad) {
            .detailsLoaded(await listPoems.execute(PoemScope(poet: poet.name)))
        }
    }
}

extension Poet: Identifiable {
    var id: String { name }
}
