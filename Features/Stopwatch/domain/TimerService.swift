import CoreDomain

/// The clock as a stopwatch needs it.
struct TimerService: Sendable {
    /// A stopwatch shows hundredths of a second, so it records laps in them.
    static let resolution = Duration.milliseconds(10)

    /// Eleven readings a second look smooth, and each further one would cost a frame. With nine
    /// hundredths between them, the last digit changes every time.
    static let tickInterval = Duration.milliseconds(90)

    let time: any TimeSource

    var now: Moment { time.now }

    /// The present moment, now and after each `tickInterval`.
    ///
    /// Ticks come late, so counting them would drift. Each one carries the true time instead.
    func ticks() -> AsyncStream<Moment> {
        time.ticks(every: Self.tickInterval)
    }
}
