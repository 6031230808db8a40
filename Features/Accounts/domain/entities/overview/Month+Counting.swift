import CoreDomain

extension Month {
    static let monthsInYear = 12

    /// The months since January of the year 0. Subtract two ordinals for the months between them.
    var ordinal: Int { Self.ordinal(ofMonthWith: first) }

    /// The month with that ordinal, held within the calendar.
    init(ordinal: Int) {
        let year = ordinal / Self.monthsInYear
        let first = CalendarDay(year: year, month: ordinal % Self.monthsInYear + 1, day: 1)
        self.init(of: first ?? (year < 1 ? .earliest : .latest))
    }

    static func ordinal(ofMonthWith day: CalendarDay) -> Int {
        day.year * monthsInYear + day.month - 1
    }

    /// This month and each one after it, up to and with `last`.
    func months(through last: Month) -> some Sequence<Month> {
        sequence(first: self) { month in month < last ? month.next : nil }
    }

    /// That day of the month, or its last day if the month is too short.
    func day(_ number: Int) -> CalendarDay {
        CalendarDay(year: first.year, month: first.month, day: number) ?? last
    }
}

extension CalendarDay {
    /// The first day of the calendar.
    static let earliest = CalendarDay(ordinal: .min)
    /// The last day of the calendar.
    static let latest = CalendarDay(ordinal: .max)
}
