/// A day of the Gregorian calendar in the years 1 to 9999, with no time and no zone.
///
///     let day = CalendarDay("2024-02-28")
///     day?.adding(days: 2).description  // "2024-03-01"
public struct CalendarDay: Hashable, Comparable, Sendable {
    /// The years that have four digits, so that days sort as their text does.
    private static let years = 1...9999
    /// The ordinals of 0001-01-01 and 9999-12-31.
    private static let firstOrdinal = -719_162
    private static let lastOrdinal = 2_932_896
    /// Leap years repeat every 400 years, which have this many days.
    private static let daysIn400Years = 146_097

    /// From 1 to 9999.
    public let year: Int
    /// From 1 to 12.
    public let month: Int
    /// From 1 to the length of the month.
    public let day: Int

    /// Fails for a day that the calendar does not have.
    public init?(year: Int, month: Int, day: Int) {
        guard Self.years.contains(year),
            (1...12).contains(month),
            (1...Self.length(ofMonth: month, in: year)).contains(day)
        else { return nil }

        self.year = year
        self.month = month
        self.day = day
    }

    /// The day that many days after 1970-01-01, held within the years 1 to 9999.
    public init(ordinal: Int) {
        let ordinal = min(max(ordinal, Self.firstOrdinal), Self.lastOrdinal)
        let year = Self.year(containing: ordinal)

        var month = 1
        var day = ordinal - Self.ordinal(ofNewYear: year) + 1
        while day > Self.length(ofMonth: month, in: year) {
            day -= Self.length(ofMonth: month, in: year)
            month += 1
        }

        self.year = year
        self.month = month
        self.day = day
    }

    /// The number of days since 1970-01-01. Subtract two ordinals for the days between them.
    public var ordinal: Int {
        var daysSinceNewYear = day - 1
        for earlierMonth in 1..<month {
            daysSinceNewYear += Self.length(ofMonth: earlierMonth, in: year)
        }
        return Self.ordinal(ofNewYear: year) + daysSinceNewYear
    }

    /// A later day, or an earlier one for a negative count.
    public func adding(days: Int) -> CalendarDay {
        CalendarDay(ordinal: ordinal + days)
    }

    /// Earlier days come first.
    public static func < (lhs: Self, rhs: Self) -> Bool {
        (lhs.year, lhs.month, lhs.day) < (rhs.year, rhs.month, rhs.day)
    }

    /// Starts from an estimate that is never too early, and steps back.
    private static func year(containing ordinal: Int) -> Int {
        let estimate = 1970 + ordinal * 400 / daysIn400Years + 1
        var year = min(estimate, years.upperBound)
        while Self.ordinal(ofNewYear: year) > ordinal {
            year -= 1
        }
        return year
    }

    private static func ordinal(ofNewYear year: Int) -> Int {
        let pastYears = year - 1
        let leapDays = pastYears / 4 - pastYears / 100 + pastYears / 400
        return firstOrdinal + pastYears * 365 + leapDays
    }

    private static func length(ofMonth month: Int, in year: Int) -> Int {
        switch month {
        case 2: isLeapYear(year) ? 29 : 28
        case 4, 6, 9, 11: 30
        default: 31
        }
    }

    private static func isLeapYear(_ year: Int) -> Bool {
        year.isMultiple(of: 4) && (!year.isMultiple(of: 100) || year.isMultiple(of: 400))
    }
}
