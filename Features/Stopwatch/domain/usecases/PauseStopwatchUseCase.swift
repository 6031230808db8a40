struct PauseStopwatchUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<Reading, StopwatchError> {
        let now = timer.now
        return await stopwatches.update(name) { stopwatch throws(StopwatchError) in
            let reading = stopwatch.reading(at: now)
            try reading.require(.running)
            stopwatch.banked = reading.elapsed
            stopwatch.runningSince = nil
        }
        .map { $0.reading(at: now) }
    }
}
