import CoreDomain

/// A date as a file spells it, which may mean different days in different orders.
///
///     let date = WrittenDate("01/02/2026")
///     date?.day(in: .dmy)  // 2026-02-01
///     date?.day(in: .mdy)  // 2026-01-02
///
/// It also reads `2026-01-02`, `2.1.26`, `20260102`, `2 janv. 2026` and `Fri Jan 2 09:07:24 2026`.
/// A time or zone beside the date is dropped, never applied. Two-digit years run from 1970 to 2069.
public struct WrittenDate: Hashable, Sendable {
    private typealias Number = DateParts.Number

    /// Longer text is prose, even if it starts with a date.
    private static let mostBytes = 64
    /// A number outside these years is more likely an amount or a reference.
    private static let plausibleYears = 1800...2199
    /// A two-digit year from this one on is in the 1900s.
    private static let firstShortYearOf1900s = 70
    /// The lengths of `YYYYMMDD`, `YYYYMMDDhhmm` and `YYYYMMDDhhmmss`.
    private static let compactLengths = [8, 12, 14]
    /// A little under a year, so that dates a calendar year apart always count as one.
    private static let daysInRoughYear = 360

    private var dayFirst: CalendarDay?
    private var monthFirst: CalendarDay?
    private var yearFirst: CalendarDay?

    /// Fails for text that is not a date in any order.
    public init?(_ text: String) {
        guard text.utf8.count <= Self.mostBytes, let parts = DateParts(text) else { return nil }

        let numbers = parts.numbers
        if let month = parts.month {
            guard numbers.count == 2 else { return nil }
            read(numbers[0], numbers[1], namedMonth: month)
        } else if numbers.count == 3 {
            read(numbers[0], numbers[1], numbers[2])
        } else if numbers.count == 1 {
            read(compact: numbers[0])
        }

        guard dayFirst != nil || monthFirst != nil || yearFirst != nil else { return nil }
    }

    /// The day that it means in that order. A date that names its month, or starts with a full
    /// year, means the same day in every order.
    public func day(in order: DateOrder) -> CalendarDay? {
        switch order {
        case .dmy: dayFirst
        case .mdy: monthFirst
        case .ymd: yearFirst
        }
    }

    /// The orders that can read every date of a file, without any that repeats another's days.
    ///
    /// One order settles the file, and several call for a question. None means that the dates
    /// contradict each other.
    public static func orders(fitting dates: some Collection<WrittenDate>) -> [DateOrder] {
        var orders: [DateOrder] = []
        var readings: [[CalendarDay]] = []
        for order in DateOrder.allCases {
            let days = dates.compactMap { $0.day(in: order) }
            guard days.count == dates.count, !readings.contains(days) else { continue }

            // 13.01.26 and 28.01.26 could be in 2013 and 2028, but no file is scattered like that.
            if order == .ymd, let other = readings.first, yearsSpanned(days) > yearsSpanned(other) {
                continue
            }
            orders.append(order)
            readings.append(days)
        }
        return orders
    }

    /// Reads `2 March 2026`, `March 2, 26` or `2026 Mar 2`.
    private mutating func read(_ first: Number, _ second: Number, namedMonth: Int) {
        let month = Number(value: namedMonth, digitCount: 2)
        if first.digitCount == 4 {
            setInEveryOrder(Self.day(year: first, month: month, day: second))
        } else {
            setInEveryOrder(Self.day(year: second, month: month, day: first))
        }
    }

    /// Reads `2026-03-02` or `02/03/26`.
    private mutating func read(_ first: Number, _ second: Number, _ third: Number) {
        yearFirst = Self.day(year: first, month: second, day: third)
        if first.digitCount == 4 {
            setInEveryOrder(yearFirst)
        } else {
            dayFirst = Self.day(year: third, month: second, day: first)
            monthFirst = Self.day(year: third, month: first, day: second)
        }
    }

    /// Reads `20260302`, with or without a time, or else `02032026`.
    private mutating func read(compact digits: Number) {
        guard Self.compactLengths.contains(digits.digitCount) else { return }

        setInEveryOrder(Self.day(year: digits[0..<4], month: digits[4..<6], day: digits[6..<8]))
        if yearFirst == nil, digits.digitCount == 8 {
            dayFirst = Self.day(year: digits[4..<8], month: digits[2..<4], day: digits[0..<2])
            monthFirst = Self.day(year: digits[4..<8], month: digits[0..<2], day: digits[2..<4])
        }
    }

    private mutating func setInEveryOrder(_ day: CalendarDay?) {
        dayFirst = day
        monthFirst = day
        yearFirst = day
    }

    private static func day(year: Number, month: Number, day: Number) -> CalendarDay? {
        let fullYear = fullYear(of: year)
        guard month.digitCount <= 2, day.digitCount <= 2, plausibleYears.contains(fullYear) else {
            return nil
        }
        return CalendarDay(year: fullYear, month: month.value, day: day.value)
    }

    private static func fullYear(of year: Number) -> Int {
        guard year.digitCount == 2 else { return year.value }

        let century = year.value < firstShortYearOf1900s ? 2000 : 1900
        return century + year.value
    }

    private static func yearsSpanned(_ days: [CalendarDay]) -> Int {
        guard let first = days.min(), let last = days.max() else { return 0 }
        return (last.ordinal - first.ordinal) / daysInRoughYear
    }
}
