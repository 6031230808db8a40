/// The clock. All waiting and all dates go through it, so that tests can turn it by hand.
public protocol TimeSource: Sendable {
    /// The present.
    var now: Moment { get }
    /// How far the user's time zone is ahead of UTC at that time.
    func zoneOffset(at timestamp: Timestamp) -> Duration
    /// Waits, and returns `false` at once if the task is cancelled.
    func sleep(for duration: Duration) async -> Bool
    /// A reading of the clock now and after each interval. Ticks may come late, so never count them.
    func ticks(every interval: Duration) -> AsyncStream<Moment>
}

extension TimeSource {
    /// Sleeps between readings.
    public func ticks(every interval: Duration) -> AsyncStream<Moment> {
        .producing { emit in
            repeat { emit(now) } while await sleep(for: interval)
        }
    }

    /// The present day in the user's time zone.
    public var today: CalendarDay { localTime(of: now.wall).day }

    /// What the user's calendar and clock showed at that time.
    public func localTime(of timestamp: Timestamp) -> LocalTime {
        let dayLength = 86_400_000
        let local = (timestamp + zoneOffset(at: timestamp)).milliseconds
        let sinceMidnight = (local % dayLength + dayLength) % dayLength
        return LocalTime(
            day: CalendarDay(ordinal: (local - sinceMidnight) / dayLength),
            second: sinceMidnight / 1000
        )
    }
}

/// A day and a time of day in the user's time zone.
public struct LocalTime: Equatable, Sendable, CustomStringConvertible {
    /// The day.
    public let day: CalendarDay
    let second: Int

    /// `YYYY-MM-DD hh:mm:ss`.
    public var description: String {
        "\(day) "
            + [second / 3600, second / 60 % 60, second % 60].map { $0.padded(to: 2) }.joined(
                separator: ":"
            )
    }
}
