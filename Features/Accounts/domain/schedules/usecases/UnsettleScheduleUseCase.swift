import CoreDomain

/// Makes a date awaited again: it takes back a skip, or says that the transaction which settles
/// the date is something else. The transaction itself stays.
struct UnsettleScheduleUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// With no due date, it takes the latest that is settled or skipped.
    func execute(_ idOrPayee: String, due given: CalendarDay?) async -> ChangeResult<ScheduleStatus>
    {
        await books.change(\.schedules, \.transactions) { schedules, transactions in
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let status = try lookup.status(of: idOrPayee)
            var schedule = status.schedule
            let closedDates = status.dates.filter(\.isClosed).map(\.day)
            guard let due = given ?? closedDates.first else {
                throw AccountsError.schedule(.nothingSettled(schedule.payee))
            }
            guard closedDates.contains(due) else {
                throw AccountsError.schedule(.notSettled(schedule.payee, due))
            }

            schedule.decisions.removeAll { $0.due == due && $0.kind != .refused }
            schedule.decisions += status.settlements[due, default: []].map { row in
                Schedule.Decision(kind: .refused, due: due, transactionID: row.id)
            }
            try schedules.save(schedule)

            let after = try ScheduleLookup(schedules, transactions, today: time.today)
            let action = ScheduleAction.unsettled(schedule, due: due)
            return Change(try after.status(of: schedule), .schedule(action))
        }
    }
}
