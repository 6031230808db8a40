/// The clock. All waiting and all dates go through it, so that tests can turn it by hand.
///
///     let start = time.now
///     guard await time.sleep(for: .seconds(1)) else { return }
///     let elapsed = time.now.time(since: start)
public protocol TimeSource: Sendable {
    /// The present.
    var now: Moment { get }

    /// How far the user's time zone is ahead of UTC at that time.
    func zoneOffset(at timestamp: Timestamp) -> Duration

    /// Waits and returns `true`, or returns `false` at once if the task is cancelled.
    func sleep(for duration: Duration) async -> Bool

    /// A reading of the clock now and after each interval. Ticks can be late, so never count them.
    func ticks(every interval: Duration) -> AsyncStream<Moment>
}

extension TimeSource {
    /// The present day in the user's time zone.
    public var today: CalendarDay { localTime(of: now.wall).day }

    /// By default, a time source sleeps between readings.
    public func ticks(every interval: Duration) -> AsyncStream<Moment> {
        .producing { emit in
            repeat {
                emit(now)
            } while await sleep(for: interval)
        }
    }

    /// What the user's calendar and clock showed at that time.
    public func localTime(of timestamp: Timestamp) -> LocalTime {
        LocalTime(timestamp, zoneOffset: zoneOffset(at: timestamp))
    }
}
