import CoreDomain

/// The stopwatch's view of the clock.
struct TimerService: Sendable {
    static let tick = Duration.milliseconds(10)

    let time: any TimeSource

    var now: Moment { time.now }

    /// A reading of the clock now and every 10 ms. Ticks come late and are never counted, so nothing drifts.
    func ticks() -> AsyncStream<Moment> { time.ticks(every: Self.tick) }
}
