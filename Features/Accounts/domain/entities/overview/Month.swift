import CoreDomain

struct Month: Hashable, Comparable, Sendable, CustomStringConvertible {
    let first: CalendarDay

    init(of day: CalendarDay) { first = day.adding(days: 1 - day.day) }

    /// Reads `YYYY-MM`.
    init(_ typed: String) throws(AccountsError) {
        guard let first = CalendarDay(yearFirst: "\(typed.trimmed)-01") else {
            throw .invalidMonth(typed)
        }
        self.first = first
    }

    var last: CalendarDay { next == self ? first.adding(days: 30) : next.first.adding(days: -1) }
    var next: Month { Month(of: first.adding(days: 31)) }
    var previous: Month { Month(of: first.adding(days: -1)) }
    var description: String { String(first.description.dropLast(3)) }

    static func < (lhs: Self, rhs: Self) -> Bool { lhs.first < rhs.first }
}
