import CoreDomain

/// A schedule, with what has become of its due dates as of today.
///
///     status.overdue  // [2026-03-01]
///     status.next     // 2026-03-01, until that is settled or skipped
struct ScheduleStatus: Equatable, Sendable, Identifiable {
    /// A date stays overdue for a year. That bounds what must be read to open the books, and a
    /// bill that is older is no longer news.
    static let daysFollowed = 366

    enum State: String, Sendable {
        case upcoming, due, overdue, paused, ended
    }

    let schedule: Schedule
    let today: CalendarDay
    /// The transactions that settle each date: one, or one for each side of a transfer.
    var settlements: [CalendarDay: [Transaction]] = [:]

    var id: Schedule.ID { schedule.id }

    var firstFollowedDay: CalendarDay { today.adding(days: -Self.daysFollowed) }

    /// The earliest date that is neither settled nor skipped.
    var next: CalendarDay? {
        unskippedDates.first { settlements[$0] == nil }
    }

    /// The dates before today that are neither settled nor skipped.
    var overdue: [CalendarDay] {
        guard !schedule.isPaused else { return [] }
        return unskippedDates.prefix { $0 < today }.filter { settlements[$0] == nil }
    }

    var state: State {
        guard let next else { return .ended }
        guard !schedule.isPaused else { return .paused }
        guard next >= today else { return .overdue }
        return next == today ? .due : .upcoming
    }

    /// The dates that are settled, skipped or overdue, and the first that is still to come. The
    /// latest comes first.
    var dates: [DueDate] {
        let settled = settlements.map { due, rows in
            DueDate(day: due, outcome: .settled, row: rows.first)
        }
        let skipped = skippedDates.filter { due in
            due >= firstFollowedDay && schedule.isDue(on: due) && settlements[due] == nil
        }
        let upcoming = unskippedDates.first { due in due >= today && settlements[due] == nil }

        var dates = settled + skipped.map { DueDate(day: $0, outcome: .skipped) }
        dates += overdue.map { DueDate(day: $0, outcome: .overdue) }
        if let upcoming {
            dates.append(DueDate(day: upcoming, outcome: .expected))
        }
        return dates.sorted { first, second in first.day > second.day }
    }

    var skippedDates: Set<CalendarDay> {
        Set(schedule.decisions.filter { $0.kind == .skipped }.map(\.due))
    }

    /// The dates through `lastDay` for which this side has no transaction yet. One side of a
    /// transfer is often in the books before the other.
    func awaitedDates(of side: Schedule.Side, through lastDay: CalendarDay) -> [CalendarDay] {
        guard !schedule.isPaused else { return [] }
        return unskippedDates.prefix { $0 <= lastDay }.filter { row(settling: $0, side) == nil }
    }

    /// Whether a date still lacks a transaction on any side.
    func awaits(_ due: CalendarDay) -> Bool {
        schedule.sides.contains { side in awaitedDates(of: side, through: due).last == due }
    }

    /// The two sides of a transfer are told apart by their signs, which still holds after an edit
    /// has moved the schedule to another account. A transaction from before it moved to another
    /// currency settles both sides, because its amount cannot arrive in this one.
    func row(settling due: CalendarDay, _ side: Schedule.Side) -> Transaction? {
        settlements[due]?.first { row in
            let isFormerCurrency = row.amount.currency != side.amount.currency
            return schedule.target == nil || isFormerCurrency || row.amount.hasSign(of: side.amount)
        }
    }

    private var unskippedDates: some Sequence<CalendarDay> {
        let skipped = skippedDates
        return schedule.dates(from: firstFollowedDay).lazy.filter { !skipped.contains($0) }
    }
}
