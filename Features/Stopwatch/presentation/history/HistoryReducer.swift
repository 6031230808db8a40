import CorePresentation

/// What can happen on the history screen.
enum HistoryEvent: Sendable {
    case selectionMoved(Move)
    case exportTapped
    case entriesLoaded(Result<[HistoryEntry], StopwatchError>)
}

/// The logic of the screen that lists the finished runs.
struct HistoryReducer: Reducer {
    struct State: Equatable {
        var entries = ListState<HistoryEntry>()
    }

    enum Route {
        case export
    }

    let listHistory: ListHistoryUseCase

    func refresh(_ state: inout State) -> Effect<HistoryEvent, Route> {
        .load { .entriesLoaded(await listHistory.execute()) }
    }

    func reduce(_ state: inout State, _ event: HistoryEvent) -> Effect<HistoryEvent, Route> {
        switch event {
        case .selectionMoved(let move):
            state.entries.move(move)
            return .none

        case .exportTapped:
            return .route(.export)

        case .entriesLoaded(let result):
            state.entries.receive(result)
            return .none
        }
    }
}
