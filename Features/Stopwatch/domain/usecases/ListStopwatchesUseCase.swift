struct ListStopwatchesUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute() async -> Result<[Reading], StopwatchError> {
        await stopwatches.all().map { all in
            let now = timer.now
            return all.map { $0.reading(at: now) }
        }
    }
}
