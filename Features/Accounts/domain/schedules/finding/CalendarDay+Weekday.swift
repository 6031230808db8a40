import CoreDomain

extension CalendarDay {
    private static let monday = 0
    private static let friday = 4
    private static let saturday = 5
    /// 1970-01-01, whose ordinal is zero, was a Thursday.
    private static let weekdayOfOrdinalZero = 3

    /// From 0 for Monday to 6 for Sunday.
    var weekday: Int {
        let remainder = (ordinal + Self.weekdayOfOrdinalZero) % 7
        return remainder < 0 ? remainder + 7 : remainder
    }

    var isWeekend: Bool { weekday >= Self.saturday }

    /// Whether this is the Friday before or the Monday after a due date on a weekend.
    func isMovedOffWeekend(from due: CalendarDay) -> Bool {
        due.isWeekend && [Self.friday, Self.monday].contains(weekday) && days(apartFrom: due) <= 2
    }
}
