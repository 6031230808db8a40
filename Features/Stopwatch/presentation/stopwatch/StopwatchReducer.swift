import CoreDomain
import CorePresentation

enum StopwatchEvent: Sendable {
    case toggle, lap, reset, remove, next, previous
    case newStopwatch, countdown, showLaps, showHistory
    case selected(StopwatchName)
    case loaded(Result<[Reading], StopwatchError>)
    case ticked(Moment)
    case finished(Notice)
}

struct StopwatchReducer: Reducer {
    struct State: Equatable {
        var readings = Loadable<[Reading]>.loading
        var name = StopwatchName.main

        var all: [Reading] { readings.value ?? [] }
        /// The main stopwatch stands in for one that was removed.
        var selected: Reading? { all.first { $0.id == name } ?? all.first }
    }

    enum Route: Equatable {
        case newStopwatch, history
        case countdown(StopwatchName)
        case laps(StopwatchName)
    }

    static let ticks = LoadID()

    let actions: StopwatchActions
    let remove: RemoveStopwatchUseCase
    let observeStopwatches: ObserveStopwatchesUseCase
    let observeTime: ObserveTimeUseCase

    func refresh(_ state: inout State) -> Effect<StopwatchEvent, Route> {
        .observe(each: observeStopwatches.execute(), as: StopwatchEvent.loaded)
    }

    func reduce(_ state: inout State, _ event: StopwatchEvent) -> Effect<StopwatchEvent, Route> {
        let name = state.selected?.id ?? .main
        switch event {
        case .toggle: return toggle(name, from: state.selected?.status ?? .initial)
        case .lap: return .commit { .finished(Notice(await actions.lap.execute(name))) }
        case .reset:
            return .commit {
                .finished(Notice(await actions.reset.execute(name)) { _ in "Filed in history." })
            }
        case .remove:
            return .commit {
                .finished(Notice(await remove.execute(name)) { "Removed '\(name.text)'." })
            }
        case .next: state.name = state.all.first { $0.id > name }?.id ?? .main
        case .previous:
            state.name = (state.all.last { $0.id < name } ?? state.all.last)?.id ?? .main
        case .newStopwatch: return .route(.newStopwatch)
        case .countdown:
            return .route(.countdown(state.selected?.isFree == false ? .countdown : name))
        case .showLaps: return .route(.laps(name))
        case .showHistory: return .route(.history)
        case .selected(let name): state.name = name
        case .loaded(let result):
            state.readings = Loadable(result)
            return isRunning(state)
                ? .observe(Self.ticks, each: observeTime.execute(), as: StopwatchEvent.ticked)
                : .cancel(Self.ticks)
        case .ticked(let moment):
            state.readings = state.readings.map { $0.map { $0.stopwatch.reading(at: moment) } }
            return isRunning(state) ? .none : .cancel(Self.ticks)
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }

    private func isRunning(_ state: State) -> Bool { state.all.contains { $0.status == .running } }

    private func toggle(_ name: StopwatchName, from status: Reading.Status) -> Effect<
        StopwatchEvent, Route
    > {
        .commit {
            switch status {
            case .initial: .finished(Notice(await actions.start.execute(name)))
            case .running: .finished(Notice(await actions.pause.execute(name)))
            case .paused: .finished(Notice(await actions.resume.execute(name)))
            }
        }
    }
}
