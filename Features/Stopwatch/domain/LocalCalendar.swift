import CoreDomain

/// Finds when the user's clock shows a day and time, also where the clocks change.
///
///     let teaTime = calendar.next(try TimeOfDay("15:00"), after: time.now.wall)
struct LocalCalendar: Sendable {
    /// No zone is a whole day from UTC, and none changes its clocks twice in two days.
    private static let oneDay = Duration.seconds(TimeUnit.day.seconds)

    let time: any TimeSource

    func day(of timestamp: Timestamp) -> CalendarDay {
        time.localTime(of: timestamp).day
    }

    func timeOfDay(of timestamp: Timestamp) -> TimeOfDay {
        let shown = timestamp + time.zoneOffset(at: timestamp)
        return TimeOfDay(sinceMidnight: shown - asIfUTC(.midnight, on: day(of: timestamp)))
    }

    /// The first time on that day at which the clock shows `timeOfDay`.
    func timestamp(of timeOfDay: TimeOfDay, on day: CalendarDay) -> Timestamp {
        occurrences(of: timeOfDay, on: day)[0]
    }

    /// The first time after `now` at which the clock shows `timeOfDay`.
    func next(_ timeOfDay: TimeOfDay, after now: Timestamp) -> Timestamp {
        let today = day(of: now)
        let laterToday = occurrences(of: timeOfDay, on: today).first { $0 > now }
        return laterToday ?? timestamp(of: timeOfDay, on: today.adding(days: 1))
    }

    /// There are two when the clocks go back. When they skip 02:30, that is taken to be 03:30, so
    /// there is always one.
    private func occurrences(of timeOfDay: TimeOfDay, on day: CalendarDay) -> [Timestamp] {
        let shown = asIfUTC(timeOfDay, on: day)
        let offsetBefore = time.zoneOffset(at: shown + (.zero - Self.oneDay))
        let offsetAfter = time.zoneOffset(at: shown + Self.oneDay)

        func timestamp(with offset: Duration) -> Timestamp {
            shown + (.zero - offset)
        }
        let offsetsInForce = [offsetBefore, offsetAfter].filter { offset in
            time.zoneOffset(at: timestamp(with: offset)) == offset
        }
        return (offsetsInForce.isEmpty ? [offsetBefore] : offsetsInForce).map(timestamp)
    }

    private func asIfUTC(_ timeOfDay: TimeOfDay, on day: CalendarDay) -> Timestamp {
        Timestamp(milliseconds: 0) + Self.oneDay * day.ordinal + timeOfDay.sinceMidnight
    }
}
