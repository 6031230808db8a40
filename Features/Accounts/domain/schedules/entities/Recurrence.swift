import CoreDomain

/// The days on which something repeats.
///
///     Recurrence(.month, from: january31).date(at: 1)  // 28 February
///     Recurrence(.month, from: january31).date(at: 2)  // 31 March
///
/// Every date is counted from the start, and never from the date before it, so a short month
/// does not shift the later ones.
struct Recurrence: Hashable, Sendable {
    enum Frequency: String, CaseIterable, Sendable {
        case week
        case twoWeeks = "2weeks"
        case month, quarter, year

        /// How many months lie between two dates, or `nil` if it is counted in weeks.
        var months: Int? {
            switch self {
            case .week, .twoWeeks: nil
            case .month: 1
            case .quarter: 3
            case .year: Month.monthsInYear
            }
        }

        /// How many days lie between two dates. For months, it is the rounded average.
        var days: Int {
            switch self {
            case .week: 7
            case .twoWeeks: 14
            case .month: 30
            case .quarter: 91
            case .year: 365
            }
        }
    }

    let frequency: Frequency
    let start: CalendarDay
    /// The day that months keep to where they are long enough. It is the start's own day, unless
    /// the start is a month's end that stands for a later day, as 28 February may for the 31st.
    let dayOfMonth: Int

    init(_ frequency: Frequency, from start: CalendarDay, dayOfMonth: Int? = nil) {
        self.frequency = frequency
        self.start = start
        self.dayOfMonth = dayOfMonth ?? start.day
    }

    /// The start has the index 0, and earlier dates have negative ones. It is `nil` outside the
    /// calendar.
    func date(at index: Int) -> CalendarDay? {
        guard let months = frequency.months else {
            let ordinal = start.ordinal + index * frequency.days
            let day = CalendarDay(ordinal: ordinal)
            return day.ordinal == ordinal ? day : nil
        }

        let ordinal = Month.ordinal(ofMonthWith: start) + index * months
        let month = Month(ordinal: ordinal)
        return month.ordinal == ordinal ? month.day(dayOfMonth) : nil
    }

    /// The index of the first date that is not before `day`.
    func firstIndex(from day: CalendarDay) -> Int {
        // Division rounds towards zero, so the estimate is right, or too small by one.
        let estimate =
            if let months = frequency.months {
                (Month.ordinal(ofMonthWith: day) - Month.ordinal(ofMonthWith: start)) / months
            } else {
                (day.ordinal - start.ordinal) / frequency.days
            }
        guard let estimatedDate = date(at: estimate) else { return estimate }
        return estimatedDate < day ? estimate + 1 : estimate
    }

    /// The index of the date that is nearest to `day`.
    func nearestIndex(to day: CalendarDay) -> Int {
        let index = firstIndex(from: day)
        guard let later = date(at: index) else { return index - 1 }
        guard let earlier = date(at: index - 1) else { return index }
        return day.days(apartFrom: earlier) <= day.days(apartFrom: later) ? index - 1 : index
    }

    /// The dates from `day` on, but none before the start.
    func dates(from day: CalendarDay) -> some Sequence<CalendarDay> {
        sequence(state: max(0, firstIndex(from: day))) { index in
            defer { index += 1 }
            return date(at: index)
        }
    }

    /// The same rhythm, from one of its own dates.
    func starting(on date: CalendarDay) -> Recurrence {
        Recurrence(frequency, from: date, dayOfMonth: frequency.months == nil ? nil : dayOfMonth)
    }
}

extension CalendarDay {
    /// How many days lie between two days, whichever comes first.
    func days(apartFrom other: CalendarDay) -> Int {
        abs(ordinal - other.ordinal)
    }
}
