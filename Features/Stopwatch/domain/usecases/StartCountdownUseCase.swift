/// Starts a countdown on a stopwatch that is free. One that has run out is filed in history to make room.
struct StartCountdownUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName, length: CountdownLength) async -> Result<
        Reading, StopwatchError
    > {
        let now = timer.now
        return await stopwatches.updateAndFile(name) { stopwatch throws(StopwatchError) in
            let before = stopwatch.reading(at: now)
            guard before.isFree else { throw .inUse(name) }
            stopwatch = Stopwatch(
                name: name,
                startedAt: now.wall,
                runningSince: now,
                limit: length.duration
            )
            return before.run
        }
        .map { $0.reading(at: now) }
    }
}
