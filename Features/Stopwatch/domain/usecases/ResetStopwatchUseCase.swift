/// Files the run in history and sets the stopwatch back to zero.
struct ResetStopwatchUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<Reading, StopwatchError> {
        let now = timer.now
        return await stopwatches.updateAndFile(name) { stopwatch throws(StopwatchError) in
            guard let run = stopwatch.reading(at: now).run else {
                throw .wrongStatus(name, .initial)
            }
            stopwatch = Stopwatch(name: name)
            return run
        }
        .map { $0.reading(at: now) }
    }
}
