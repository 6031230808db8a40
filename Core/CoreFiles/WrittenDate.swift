import CoreDomain

/// A date as a file spells it: `2026-01-02`, `2.1.26`, `20260102`, `2 janv. 2026`, `Fri Jan 2 09:07:24 2026`.
/// A time or zone beside it is dropped, never applied. Two-digit years run from 1970 to 2069.
public struct WrittenDate: Hashable, Sendable {
    private var dmy: CalendarDay?
    private var mdy: CalendarDay?
    private var ymd: CalendarDay?

    /// Fails for text that is no date in any order.
    public init?(_ text: String) {
        guard text.utf8.count <= 64, let parts = DateParts(text) else { return nil }
        let numbers = parts.numbers
        switch (numbers.count, parts.month) {
        case (2, let month?):
            let (day, year) =
                numbers[0].digits == 4 ? (numbers[1], numbers[0]) : (numbers[0], numbers[1])
            setAll(Self.day(year, .init(month, digits: 2), day))
        case (3, nil) where numbers[0].digits == 4:
            setAll(Self.day(numbers[0], numbers[1], numbers[2]))
        case (3, nil):
            dmy = Self.day(numbers[2], numbers[1], numbers[0])
            mdy = Self.day(numbers[2], numbers[0], numbers[1])
            ymd = Self.day(numbers[0], numbers[1], numbers[2])
        case (1, nil) where [8, 12, 14].contains(numbers[0].digits):
            let digits = numbers[0]
            setAll(Self.day(digits[0..<4], digits[4..<6], digits[6..<8]))
            guard ymd == nil, digits.digits == 8 else { break }
            dmy = Self.day(digits[4..<8], digits[2..<4], digits[0..<2])
            mdy = Self.day(digits[4..<8], digits[0..<2], digits[2..<4])
        default: return nil
        }
        if dmy == nil, mdy == nil, ymd == nil { return nil }
    }

    /// The day that it means in that order. A date with a month's name or a full year first is the same in all.
    public func day(in order: DateOrder) -> CalendarDay? {
        switch order {
        case .dmy: dmy
        case .mdy: mdy
        case .ymd: ymd
        }
    }

    /// The orders that read every date of a file, leaving out any that only repeats another's days.
    /// One settles the file. Several call for a question. None means that the dates contradict each other.
    public static func orders(fitting dates: some Collection<WrittenDate>) -> [DateOrder] {
        var fitting: [(order: DateOrder, days: [CalendarDay])] = []
        for order in DateOrder.allCases {
            let days = dates.compactMap { $0.day(in: order) }
            guard days.count == dates.count, !fitting.contains(where: { $0.days == days }) else {
                continue
            }
            // 13.01.26 and 28.01.26 could be in 2013 and 2028, but nobody's file is scattered like that.
            if order == .ymd, let other = fitting.first, years(of: days) > years(of: other.days) {
                continue
            }
            fitting.append((order, days))
        }
        return fitting.map(\.order)
    }

    private static func years(of days: [CalendarDay]) -> Int {
        guard let first = days.min(), let last = days.max() else { return 0 }
        return (last.ordinal - first.ordinal) / 360
    }

    private mutating func setAll(_ day: CalendarDay?) { (dmy, mdy, ymd) = (day, day, day) }

    private static func day(
        _ year: DateParts.Number,
        _ month: DateParts.Number,
        _ day: DateParts.Number
    )
        -> CalendarDay?
    {
        guard month.digits <= 2, day.digits <= 2 else { return nil }
        let full = year.digits == 2 ? year.value + (year.value < 70 ? 2000 : 1900) : year.value
        return (1800...2199).contains(full)
            ? CalendarDay(year: full, month: month.value, day: day.value) : nil
    }
}
