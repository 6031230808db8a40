/// A name that was never started reads as zero, so that a status bar can ask before it is.
struct ReadStopwatchUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<Reading, StopwatchError> {
        await stopwatches.all().map { all in
            (all.first { $0.name == name } ?? Stopwatch(name: name)).reading(at: timer.now)
        }
    }
}
