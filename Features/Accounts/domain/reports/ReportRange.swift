import CoreDomain

/// The days that a report covers: a month, a year, or any others.
///
///     try ReportRange(year: "2026").next.days  // 2027-01-01...2027-12-31
struct ReportRange: Equatable, Sendable {
    /// An open end is the calendar's own.
    let days: ClosedRange<CalendarDay>

    init(_ month: Month) {
        days = month.first...month.last
    }

    init(yearOf day: CalendarDay) {
        let january = day.year * Month.monthsInYear
        let december = january + Month.monthsInYear - 1
        days = Month(ordinal: january).first...Month(ordinal: december).last
    }

    /// Reads `YYYY`.
    init(year typed: String) throws(AccountsError) {
        guard let newYear = CalendarDay(yearFirst: "\(typed.trimmed)-01-01") else {
            throw .report(.invalidYear(typed))
        }
        self.init(yearOf: newYear)
    }

    /// An end that is `nil` is open.
    init(from first: CalendarDay?, to last: CalendarDay?) throws(AccountsError) {
        let first = first ?? .earliest
        let last = last ?? .latest
        guard first <= last else { throw .report(.backwardsRange) }
        days = first...last
    }

    /// The first day, or `nil` if that end is open.
    var first: CalendarDay? { days.lowerBound == .earliest ? nil : days.lowerBound }
    /// The last day, or `nil` if that end is open.
    var last: CalendarDay? { days.upperBound == .latest ? nil : days.upperBound }

    /// The month that it covers, if it is exactly one.
    var month: Month? {
        let month = Month(of: days.lowerBound)
        return self == ReportRange(month) ? month : nil
    }

    /// The year that it covers, if it is exactly one.
    var year: Int? {
        self == ReportRange(yearOf: days.lowerBound) ? days.lowerBound.year : nil
    }

    var previous: ReportRange { moved(by: -1) }
    var next: ReportRange { moved(by: 1) }

    /// The year of a shorter range, or a month of a year. Either is the one nearest to today.
    func zoomed(today: CalendarDay) -> ReportRange {
        let nearestDay = min(max(today, days.lowerBound), days.upperBound)
        return year == nil ? ReportRange(yearOf: nearestDay) : ReportRange(Month(of: nearestDay))
    }

    /// Moves it by its own length, which counts in months if it has only whole ones. So a quarter
    /// leads to a quarter. A range with an open end stays where it is.
    private func moved(by direction: Int) -> ReportRange {
        guard first != nil, last != nil else { return self }

        let firstMonth = Month(of: days.lowerBound)
        let lastMonth = Month(of: days.upperBound)
        guard days == firstMonth.first...lastMonth.last else {
            let distance = direction * (days.upperBound.ordinal - days.lowerBound.ordinal + 1)
            let newFirst = days.lowerBound.adding(days: distance)
            return ReportRange(days: newFirst...days.upperBound.adding(days: distance))
        }

        let distance = direction * (lastMonth.ordinal - firstMonth.ordinal + 1)
        let newFirst = Month(ordinal: firstMonth.ordinal + distance).first
        return ReportRange(days: newFirst...Month(ordinal: lastMonth.ordinal + distance).last)
    }

    private init(days: ClosedRange<CalendarDay>) {
        self.days = days
    }
}
