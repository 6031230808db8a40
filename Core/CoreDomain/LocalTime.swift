/// A day and a time of day in the user's time zone.
///
///     time.localTime(of: note.savedAt).description  // "2026-03-14 12:00:00"
public struct LocalTime: Equatable, Sendable, CustomStringConvertible {
    private static let millisecondsPerDay = 24 * 60 * 60 * 1000

    /// The day.
    public let day: CalendarDay
    private let secondsSinceMidnight: Int

    init(_ timestamp: Timestamp, zoneOffset: Duration) {
        let milliseconds = (timestamp + zoneOffset).milliseconds
        var days = milliseconds / Self.millisecondsPerDay
        var sinceMidnight = milliseconds % Self.millisecondsPerDay

        // Division rounds towards zero, which before 1970 is towards the next midnight.
        if sinceMidnight < 0 {
            days -= 1
            sinceMidnight += Self.millisecondsPerDay
        }

        day = CalendarDay(ordinal: days)
        secondsSinceMidnight = sinceMidnight / 1000
    }

    /// `YYYY-MM-DD hh:mm:ss`.
    public var description: String {
        let hour = secondsSinceMidnight / 3600
        let minute = secondsSinceMidnight / 60 % 60
        let second = secondsSinceMidnight % 60
        return "\(day) \(hour.padded(to: 2)):\(minute.padded(to: 2)):\(second.padded(to: 2))"
    }
}
