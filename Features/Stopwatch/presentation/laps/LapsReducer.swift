import CorePresentation

enum LapsEvent: Sendable {
    case moved(Move)
    case loaded(Result<Reading, StopwatchError>)
}

struct LapsReducer: Reducer {
    struct State: Equatable {
        var reading: Reading?
        var laps = ListState<Lap>()
    }

    let name: StopwatchName
    let read: ReadStopwatchUseCase

    func refresh(_ state: inout State) -> Effect<LapsEvent, Never> {
        .load { .loaded(await read.execute(name)) }
    }

    func reduce(_ state: inout State, _ event: LapsEvent) -> Effect<LapsEvent, Never> {
        switch event {
        case .moved(let move): state.laps.move(move)
        case .loaded(let result):
            state.reading = Loadable(result).value
            state.laps.receive(result.map(\.shownLaps))
        }
        return .none
    }
}
