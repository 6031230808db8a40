import CoreDomain

/// Works out the balances ahead, from the schedules and the transactions dated after today.
///
/// Such a transaction settles its scheduled date like any other, so it counts once.
struct GetForecastUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// With no account, it covers all open ones. With no last day, it covers the usual days.
    func execute(
        account name: String?,
        through givenDay: CalendarDay?
    ) async -> Result<Forecast, AccountsError> {
        await books.read(\.accounts, \.schedules, \.transactions) {
            accounts,
            schedules,
            transactions in
            let today = time.today
            let lastDay = try Forecast.lastDay(givenDay, today: today)
            let chosen =
                try name.map { [try AccountLookup(accounts).account(named: $0)] }
                ?? accounts.all().filter { !$0.isClosed }
            let statuses = try ScheduleLookup(schedules, transactions, today: today).statuses

            let outlooks = try chosen.map { account in
                let afterToday = TransactionFilter(
                    accountID: account.id,
                    from: today.adding(days: 1)
                )
                let later = try transactions.all(matching: afterToday)
                let laterSum = later.map(\.amount.minorUnits).reduce(0, +)
                let entered = later.reversed().filter { $0.date <= lastDay }.map(entry)

                return try Forecast.Outlook(
                    of: account,
                    balanceToday: Money(account.balance.minorUnits - laterSum, account.currency),
                    entries: entered + statuses.flatMap { entries(of: $0, in: account, lastDay) },
                    today: today
                )
            }
            return Forecast(today: today, lastDay: lastDay, outlooks: outlooks)
        }
    }

    private func entry(for row: Transaction) -> Forecast.Entry {
        Forecast.Entry(
            accountName: row.accountName,
            date: row.date,
            payee: row.payee,
            amount: row.amount,
            source: .entered
        )
    }

    /// Where one side of a transfer is in the books, the other is expected with the same amount.
    private func entries(
        of status: ScheduleStatus,
        in account: Account,
        _ lastDay: CalendarDay
    ) -> [Forecast.Entry] {
        let schedule = status.schedule
        guard let side = schedule.sides.first(where: { $0.account.id == account.id }) else {
            return []
        }
        return status.awaitedDates(of: side, through: lastDay).map { due in
            let otherSide = status.settlements[due]?.first
            let source: Forecast.Entry.Source = due < status.today ? .overdue : .scheduled
            return Forecast.Entry(
                accountName: account.name,
                date: due,
                payee: schedule.payee,
                amount: otherSide?.amount.negated ?? side.amount,
                source: otherSide == nil ? source : .inTransit,
                scheduleID: schedule.id
            )
        }
    }
}
