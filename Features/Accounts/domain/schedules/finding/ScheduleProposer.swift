import CoreDomain

/// Proposes a schedule for each series in the books that still runs and has none yet.
///
///     try ScheduleProposer(transactions).proposals(in: accounts, besides: schedules, today: today)
struct ScheduleProposer {
    /// Two years and a quarter hold two dates of any yearly bill, even in books that lag.
    private static let daysRead = 2 * 366 + 91
    /// One account's statement may be this much older than another's.
    private static let mostDaysBehind = 45

    private let transactions: any TransactionStore

    init(_ transactions: any TransactionStore) {
        self.transactions = transactions
    }

    /// The proposals come by account, and then by their next date.
    func proposals(
        in accounts: [Account],
        besides schedules: [Schedule],
        today: CalendarDay
    ) throws -> [ScheduleProposal] {
        guard let endOfBooks = try latestDay(matching: TransactionFilter(to: today)) else {
            return []
        }

        var proposals: [ScheduleProposal] = []
        for account in accounts where !account.isClosed {
            let from = endOfBooks.adding(days: -Self.daysRead)
            let filter = TransactionFilter(accountID: account.id, from: from)
            let rows = try transactions.all(matching: filter)
            let endOfAccount = rows.first { $0.date <= today }?.date ?? endOfBooks
            let knownThrough = max(endOfAccount, endOfBooks.adding(days: -Self.mostDaysBehind))

            let found = SeriesFinder().series(in: rows.reversed())
                .filter { !hasEnded($0, by: knownThrough) }
                .compactMap { proposal(for: $0, in: account, among: accounts) }
                .sorted(by: isSooner)
            proposals += ScheduleCoverage(schedules).uncovered(found, in: account)
        }
        return proposals
    }

    private func latestDay(matching filter: TransactionFilter) throws -> CalendarDay? {
        try transactions.page(matching: filter, skipping: 0, limit: 1).first?.date
    }

    /// A series has ended if the books go on well past its next date.
    private func hasEnded(_ series: Series, by knownThrough: CalendarDay) -> Bool {
        guard let next = series.rhythm.next else { return true }
        return next.adding(days: 2 * series.frequency.leeway.onTime) < knownThrough
    }

    private func isSooner(_ first: ScheduleProposal, _ second: ScheduleProposal) -> Bool {
        (first.schedule.recurrence.start, first.id) < (second.schedule.recurrence.start, second.id)
    }

    /// A transfer is proposed once, from the account that it leaves.
    private func proposal(
        for series: Series,
        in account: Account,
        among accounts: [Account]
    ) -> ScheduleProposal? {
        guard let next = series.rhythm.next, let amount = series.amount else { return nil }
        let name = SeriesName(of: series.rows)
        var schedule = Schedule(
            account: Schedule.Party(account),
            amount: amount,
            payee: name.payee,
            recurrence: series.rhythm.recurrence.starting(on: next),
            category: series.rows.last { $0.category != nil }?.category,
            bankText: name.bankText,
            varies: series.varies
        )

        let otherName = series.rows.suffix(3).compactMap(\.counterpart?.accountName).last
        if let other = accounts.first(where: { $0.name == otherName }),
            other.currency == account.currency
        {
            guard amount.minorUnits < 0, !other.isClosed else { return nil }
            schedule.target = Schedule.Party(other)
            schedule.category = nil
            // Typed transfers all have one payee, so the account tells their schedules apart.
            if series.rows.last?.originalPayee == nil {
                schedule.payee += " → \(other.name)"
            }
        }
        return ScheduleProposal(schedule: schedule, rows: series.rows)
    }
}
