struct StartStopwatchUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<Reading, StopwatchError> {
        let now = timer.now
        return await stopwatches.update(name) { stopwatch throws(StopwatchError) in
            try stopwatch.reading(at: now).require(.initial)
            stopwatch.startedAt = now.wall
            stopwatch.runningSince = now
        }
        .map { $0.reading(at: now) }
    }
}
