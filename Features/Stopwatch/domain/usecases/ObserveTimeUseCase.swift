import CoreDomain

struct ObserveTimeUseCase: Sendable {
    let timer: TimerService

    func execute() -> AsyncStream<Moment> { timer.ticks() }
}
