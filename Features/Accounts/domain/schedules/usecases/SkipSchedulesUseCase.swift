import CoreDomain

/// Says that nothing is expected for some dates of schedules, in one undo step.
struct SkipSchedulesUseCase: Sendable {
    enum Dates: Equatable, Sendable {
        /// The earliest that is neither settled nor skipped.
        case next
        case on(CalendarDay)
        case allOverdue
    }

    let books: Books
    let time: any TimeSource

    func execute(_ idsOrPayees: [String], _ dates: Dates) async -> ChangeResult<[ScheduleStatus]> {
        await books.change(\.schedules, \.transactions) { schedules, transactions in
            let before = try ScheduleLookup(schedules, transactions, today: time.today)
            var changed: [Schedule] = []
            var allSkipped: [CalendarDay] = []
            for status in try before.statuses(of: idsOrPayees) {
                let skipped = try days(dates, of: status)
                var schedule = status.schedule
                schedule.decisions += skipped.map { Schedule.Decision(kind: .skipped, due: $0) }
                changed.append(try schedules.save(schedule))
                allSkipped += skipped
            }

            let after = try ScheduleLookup(schedules, transactions, today: time.today)
            return Change(
                try after.statuses(of: idsOrPayees),
                .schedule(.skipped(changed, dates: allSkipped))
            )
        }
    }

    private func days(_ dates: Dates, of status: ScheduleStatus) throws -> [CalendarDay] {
        switch dates {
        case .next:
            return [try status.awaitedDate(nil)]
        case .on(let day):
            return [try status.awaitedDate(day)]
        case .allOverdue:
            guard !status.overdue.isEmpty else {
                throw AccountsError.schedule(.nothingOverdue(status.schedule.payee))
            }
            return status.overdue
        }
    }
}
