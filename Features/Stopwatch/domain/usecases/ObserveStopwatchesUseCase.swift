import CoreDomain

/// Reads every stopwatch now, and again whenever an action changes one.
struct ObserveStopwatchesUseCase: Sendable {
    let repository: any StopwatchRepository
    let timer: TimerService

    func execute() -> AsyncStream<Result<[Reading], StopwatchError>> {
        .producing { emit in
            for await stopwatches in await repository.observe() {
                emit(stopwatches.map { $0.readings(at: timer.now) })
            }
        }
    }
}
