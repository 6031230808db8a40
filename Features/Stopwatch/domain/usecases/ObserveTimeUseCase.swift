import CoreDomain

/// Gives the present moment often enough to show a running stopwatch.
struct ObserveTimeUseCase: Sendable {
    let timer: TimerService

    func execute() -> AsyncStream<Moment> {
        timer.ticks()
    }
}
