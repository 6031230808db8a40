/// Forgets a named stopwatch. Its run is filed in history first.
struct RemoveStopwatchUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<Void, StopwatchError> {
        guard name != .main else { return .failure(.mainStays) }
        let now = timer.now
        return await stopwatches.remove(name) { $0.reading(at: now).run }
    }
}
