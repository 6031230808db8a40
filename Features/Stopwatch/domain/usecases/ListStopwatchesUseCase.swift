/// Reads every stopwatch, with the main one first.
struct ListStopwatchesUseCase: Sendable {
    let repository: any StopwatchRepository
    let timer: TimerService

    func execute() async -> Result<[Reading], StopwatchError> {
        await repository.all().map { $0.readings(at: timer.now) }
    }
}
