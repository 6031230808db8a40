import CorePresentation

/// What can happen on the laps screen.
enum LapsEvent: Sendable {
    case list(ListEvent)
    case readingLoaded(Result<Reading, StopwatchError>)
}

/// The logic of the screen that lists every lap of one stopwatch.
struct LapsReducer: Reducer {
    struct State: Equatable {
        var reading: Reading?
        var laps = ListState<Lap>()
    }

    let name: StopwatchName
    let readStopwatch: ReadStopwatchUseCase

    func refresh(_ state: inout State) -> Effect<LapsEvent, Never> {
        .load { .readingLoaded(await readStopwatch.execute(name)) }
    }

    func reduce(_ state: inout State, _ event: LapsEvent) -> Effect<LapsEvent, Never> {
        switch event {
        case .list(let event):
            state.laps.apply(event)
            return .none

        case .readingLoaded(let result):
            state.reading = Loadable(result).value
            state.laps.receive(result.map(\.shownLaps))
            return .none
        }
    }
}

extension Lap: Filterable {
    var filterText: String { "\(number) \(TimeMapper.withHundredths(time))" }
}
