import CoreDomain
import CoreFiles

/// Reads the dates of a diary's table as days in the user's own time zone.
///
///     2025-03-14T02:30:00.000Z    is the evening of 13 March in New York
///     1741919400                  is the same moment, as MovieLens writes it
struct DiaryDates {
    private static let secondsPerDay = 86_400
    /// The seconds since 1970 have this many digits from 1973 until 2286.
    private static let timestampLengths = 9...10

    let order: DateOrder
    let time: any TimeSource

    func day(in text: String) -> CalendarDay? {
        guard let seconds = Self.secondsSince1970(in: text) else {
            return WrittenDate(text)?.day(in: order)
        }
        return time.localTime(of: Timestamp(milliseconds: seconds * 1000)).day
    }

    private static func secondsSince1970(in text: String) -> Int? {
        if timestampLengths.contains(text.utf8.count), let seconds = Int(text), seconds > 0 {
            return seconds
        }
        let universalTime = /(?<day>[0-9-]{10})[T ](?<hour>[0-9]{2}):(?<minute>[0-9]{2})[0-9:.]*Z/
        guard text.hasSuffix("Z"),
            let match = text.wholeMatch(of: universalTime),
            let day = CalendarDay(String(match.day)),
            let hour = Int(match.hour),
            let minute = Int(match.minute)
        else { return nil }

        // A site that knows only the day writes it as midnight, which must stay that day.
        guard hour > 0 || minute > 0 else { return nil }
        return day.ordinal * secondsPerDay + (hour * 60 + minute) * 60
    }
}
