import CorePresentation

/// What can happen on the history screen.
enum HistoryEvent: Sendable {
    case list(ListEvent)
    case addTapped
    case editTapped
    case removeTapped
    case reportTapped
    case exportTapped
    case entriesLoaded(Result<[HistoryEntry], StopwatchError>)
    case removeFinished(Result<[FiledRun.ID], StopwatchError>)
}

/// The logic of the screen that lists the finished runs.
struct HistoryReducer: Reducer {
    struct State: Equatable {
        var entries = ListState<HistoryEntry>()
    }

    enum Route: Equatable {
        case add
        case edit(HistoryEntry)
        case report
        case export
    }

    let listHistory: ListHistoryUseCase
    let removeRuns: RemoveRunsUseCase

    func refresh(_ state: inout State) -> Effect<HistoryEvent, Route> {
        .load { .entriesLoaded(await listHistory.execute()) }
    }

    func reduce(_ state: inout State, _ event: HistoryEvent) -> Effect<HistoryEvent, Route> {
        switch event {
        case .list(let event):
            state.entries.apply(event)
            return .none

        case .addTapped:
            return .route(.add)
        case .editTapped:
            guard let entry = state.entries.selected else { return .none }
            return .route(.edit(entry))
        case .reportTapped:
            return .route(.report)
        case .exportTapped:
            return .route(.export)

        case .removeTapped:
            let ids = state.entries.chosen.map(\.id)
            guard !ids.isEmpty else { return .none }
            return .commit { .removeFinished(await removeRuns.execute(ids)) }

        case .removeFinished(let result):
            let notice = Notice(result) { ids in "\(StopwatchStep.removedRuns(ids).label)." }
            return .merge(.notify(notice), refresh(&state))

        case .entriesLoaded(let result):
            state.entries.receive(result)
            return .none
        }
    }
}

extension HistoryEntry: Filterable {
    var filterText: String { "\(run.name.text) \(started.day)" }
}
