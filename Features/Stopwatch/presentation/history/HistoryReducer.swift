import CorePresentation

enum HistoryEvent: Sendable {
    case moved(Move)
    case export
    case loaded(Result<[HistoryEntry], StopwatchError>)
}

struct HistoryReducer: Reducer {
    struct State: Equatable {
        var entries = ListState<HistoryEntry>()
    }

    enum Route { case export }

    let list: ListHistoryUseCase

    func refresh(_ state: inout State) -> Effect<HistoryEvent, Route> {
        .load { .loaded(await list.execute()) }
    }

    func reduce(_ state: inout State, _ event: HistoryEvent) -> Effect<HistoryEvent, Route> {
        switch event {
        case .moved(let move): state.entries.move(move)
        case .export: return .route(.export)
        case .loaded(let result): state.entries.receive(result)
        }
        return .none
    }
}
