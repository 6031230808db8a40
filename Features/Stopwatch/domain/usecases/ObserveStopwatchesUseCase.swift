import CoreDomain

/// The stopwatches now, and again whenever an action changes one.
struct ObserveStopwatchesUseCase: Sendable {
    let stopwatches: any StopwatchRepository
    let timer: TimerService

    func execute() -> AsyncStream<Result<[Reading], StopwatchError>> {
        .producing { emit in
            switch await stopwatches.observe() {
            case .failure(let error): emit(.failure(error))
            case .success(let changes):
                for await all in changes {
                    let now = timer.now
                    emit(.success(all.map { $0.reading(at: now) }))
                }
            }
        }
    }
}
