/// Reads one stopwatch. An unknown name reads as zero.
struct ReadStopwatchUseCase: Sendable {
    let repository: any StopwatchRepository
    let timer: TimerService

    func execute(_ name: StopwatchName) async -> Result<Reading, StopwatchError> {
        await repository.all().map { stopwatches in
            let stopwatch = stopwatches.first { $0.name == name } ?? Stopwatch(name: name)
            return stopwatch.reading(at: timer.now)
        }
    }
}
