import CoreDomain

/// Lets the user say which transaction pays a date, where the books could not tell.
///
/// The schedule learns the transaction's text, so that the next one is recognised.
struct SettleScheduleUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// With no due date, it settles the awaited one that is nearest to the transaction.
    func execute(
        _ idOrPayee: String,
        by id: Transaction.ID,
        due given: CalendarDay? = nil
    ) async -> ChangeResult<ScheduleStatus> {
        await books.change(\.schedules, \.transactions) { schedules, transactions in
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let status = try lookup.status(of: idOrPayee)
            var schedule = status.schedule
            guard let row = try transactions.find(id) else {
                throw AccountsError.unknownTransaction(id)
            }
            guard let side = schedule.sides.first(where: { $0.admits(row) }) else {
                throw AccountsError.schedule(.unfitRow(id))
            }
            if let taken = lookup.settlement(by: id) {
                let payee = taken.schedule.payee
                throw AccountsError.schedule(.rowTaken(id, by: payee, due: taken.due))
            }

            let due = try status.awaitedDate(given ?? nearestDate(to: row, side, of: status))
            guard status.row(settling: due, side) == nil else {
                throw AccountsError.schedule(.notAwaited(schedule.payee, due))
            }
            schedule.decisions.removeAll { $0.transactionID == id }
            schedule.decisions.append(
                Schedule.Decision(kind: .settled, due: due, transactionID: id)
            )
            let isNamed = ScheduleNames(of: side, in: schedule).isNamed(in: PayeeRows.Key(of: row))
            if !isNamed, side.account == schedule.account {
                let name = SeriesName(of: [row])
                schedule.bankText = name.bankText.nonBlank ?? name.payee
            }
            try schedules.save(schedule)

            let after = try ScheduleLookup(schedules, transactions, today: time.today)
            let action = ScheduleAction.settled(schedule, due: due, by: row)
            return Change(try after.status(of: schedule), .schedule(action))
        }
    }

    /// The transactions that could settle a date and settle nothing yet, with the nearest
    /// amount first.
    func candidates(
        for idOrPayee: String,
        due: CalendarDay
    ) async -> Result<[Transaction], AccountsError> {
        await books.read(\.schedules, \.transactions) { schedules, transactions in
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let schedule = try lookup.status(of: idOrPayee).schedule
            let leeway = schedule.recurrence.frequency.leeway
            let filter = TransactionFilter(
                accountID: schedule.account.id,
                from: due.adding(days: -leeway.early),
                to: due.adding(days: leeway.catchUp)
            )

            let takenIDs = Set(lookup.statuses.flatMap(\.settlements.values).joined().map(\.id))
            let free = try transactions.all(matching: filter).filter { row in
                row.amount.hasSign(of: schedule.amount) && !takenIDs.contains(row.id)
            }
            let expected = schedule.amount.minorUnits
            return free.reversed().sorted { first, second in
                abs(first.amount.minorUnits - expected) < abs(second.amount.minorUnits - expected)
            }
        }
    }

    private func nearestDate(
        to row: Transaction,
        _ side: Schedule.Side,
        of status: ScheduleStatus
    ) -> CalendarDay? {
        let lastDay = row.date.adding(days: status.schedule.recurrence.frequency.days)
        return status.awaitedDates(of: side, through: lastDay).min { first, second in
            first.days(apartFrom: row.date) < second.days(apartFrom: row.date)
        }
    }
}

extension Schedule.Side {
    fileprivate func admits(_ row: Transaction) -> Bool {
        row.accountID == account.id && row.amount.hasSign(of: amount)
    }
}
