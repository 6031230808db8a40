import CoreDomain

/// The clock as a stopwatch needs it.
struct TimerService: Sendable {
    /// A stopwatch shows hundredths of a second, so it ticks and records laps in them.
    static let resolution = Duration.milliseconds(10)

    let time: any TimeSource

    var now: Moment { time.now }

    /// The present moment, now and after each hundredth of a second.
    ///
    /// Ticks come late, so counting them would drift. Each one carries the true time instead.
    func ticks() -> AsyncStream<Moment> {
        time.ticks(every: Self.resolution)
    }
}
