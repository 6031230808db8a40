import CoreDomain

@testable import Stopwatch

actor FakeStopwatchRepository: StopwatchRepository {
    private var stopwatches = [StopwatchName.main: Stopwatch(name: .main)] {
        didSet { state.set(sorted) }
    }
    private var runs: [Run] = []
    private let state = StateStore([Stopwatch(name: .main)])
    private var sorted: [Stopwatch] { stopwatches.values.sorted { $0.name < $1.name } }

    func all() -> Result<[Stopwatch], StopwatchError> { .success(sorted) }
    func observe() -> Result<AsyncStream<[Stopwatch]>, StopwatchError> { .success(state.values()) }
    func history() -> Result<[Run], StopwatchError> { .success(runs) }

    func updateAndFile(_ name: StopwatchName, _ change: Change) -> Result<Stopwatch, StopwatchError>
    {
        Result { () throws(StopwatchError) in
            var stopwatch = stopwatches[name] ?? Stopwatch(name: name)
            if let run = try change(&stopwatch) { runs.append(run) }
            stopwatches[name] = stopwatch
            return stopwatch
        }
    }

    func remove(_ name: StopwatchName, filing check: Change) -> Result<Void, StopwatchError> {
        Result { () throws(StopwatchError) in
            guard var stopwatch = stopwatches[name] else { throw .unknown(name) }
            if let run = try check(&stopwatch) { runs.append(run) }
            stopwatches[name] = nil
        }
    }
}
