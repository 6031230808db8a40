import CoreDomain

/// One month of one year. Like `CalendarDay`, it stops at the ends of the calendar.
///
///     try Month("2024-02").last  // 2024-02-29
struct Month: Hashable, Comparable, Sendable, CustomStringConvertible {
    private static let mostDays = 31

    /// The month's first day.
    let first: CalendarDay

    init(of day: CalendarDay) {
        first = day.adding(days: 1 - day.day)
    }

    /// Reads `YYYY-MM`.
    init(_ typed: String) throws(AccountsError) {
        guard let first = CalendarDay(yearFirst: "\(typed.trimmed)-01") else {
            throw .invalidMonth(typed)
        }
        self.first = first
    }

    /// The month's last day.
    var last: CalendarDay {
        let isLastOfCalendar = next == self
        return isLastOfCalendar
            ? first.adding(days: Self.mostDays - 1) : next.first.adding(days: -1)
    }

    var next: Month { Month(of: first.adding(days: Self.mostDays)) }
    var previous: Month { Month(of: first.adding(days: -1)) }

    /// The month as `YYYY-MM`.
    var description: String { "\(first.year.padded(to: 4))-\(first.month.padded(to: 2))" }

    static func < (lhs: Self, rhs: Self) -> Bool {
        lhs.first < rhs.first
    }
}
