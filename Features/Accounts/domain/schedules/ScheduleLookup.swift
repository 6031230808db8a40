import CoreDomain

/// Finds schedules by id or by payee, with what the books say of their dates.
///
///     let rent = try ScheduleLookup(schedules, transactions, today: today).status(of: "rent")
struct ScheduleLookup {
    let statuses: [ScheduleStatus]

    init(
        _ schedules: any ScheduleStore,
        _ transactions: any TransactionStore,
        today: CalendarDay
    ) throws {
        statuses = try ScheduleSettler(transactions).statuses(of: schedules.all(), today: today)
    }

    /// What the books say of a schedule that is stored.
    func status(of schedule: Schedule) throws(AccountsError) -> ScheduleStatus {
        guard let status = statuses.first(where: { $0.id == schedule.id }) else {
            throw .removedElsewhere
        }
        return status
    }

    /// A number that is a schedule's id means that schedule. Anything else is a payee.
    func status(of idOrPayee: String) throws(AccountsError) -> ScheduleStatus {
        if let status = statuses.first(where: { $0.id == Int(idOrPayee) }) {
            return status
        }

        let namesakes = statuses.filter { Name.isSame($0.schedule.payee, idOrPayee) }
        guard let status = namesakes.first else {
            let nearest = idOrPayee.nearest(among: statuses.map(\.schedule.payee))
            throw .schedule(.unknown(idOrPayee, nearest: nearest))
        }
        guard namesakes.count == 1 else {
            throw .schedule(.ambiguous(status.schedule.payee, ids: namesakes.map(\.id)))
        }
        return status
    }

    /// Each schedule comes once, however often it is named.
    func statuses(of idsOrPayees: [String]) throws(AccountsError) -> [ScheduleStatus] {
        let ids = Set(try idsOrPayees.map(status).map(\.id))
        return statuses.filter { ids.contains($0.id) }
    }

    /// The schedule and the date that a transaction settles, if any.
    func settlement(by id: Transaction.ID) -> (schedule: Schedule, due: CalendarDay)? {
        for status in statuses {
            for (due, rows) in status.settlements where rows.contains(where: { $0.id == id }) {
                return (status.schedule, due)
            }
        }
        return nil
    }
}

extension ScheduleStatus {
    /// The given date if it is still awaited, or else the next one.
    func awaitedDate(_ given: CalendarDay?) throws(AccountsError) -> CalendarDay {
        for side in schedule.sides where side.account.isClosed {
            throw .accountClosed(side.account.name)
        }
        guard let date = given ?? next else { throw .schedule(.ended(schedule.payee)) }
        guard awaits(date) else { throw .schedule(.notAwaited(schedule.payee, date)) }
        return date
    }
}
