import CoreDomain

/// Works out from the books which dates of the schedules are paid.
///
///     let statuses = try ScheduleSettler(transactions).statuses(of: schedules.all(), today: today)
///
/// Nothing of this is stored. So it does not matter how or when a transaction came into the
/// books, and one that is deleted or undone leaves its date open again.
struct ScheduleSettler {
    /// Ten weeks of transactions before the first date show whether a payee is a shop, and whether
    /// its amount repeats.
    private static let daysOfContext = 70

    private let transactions: any TransactionStore

    init(_ transactions: any TransactionStore) {
        self.transactions = transactions
    }

    /// Pass every schedule, because they compete for the transactions. Their order is kept.
    func statuses(of schedules: [Schedule], today: CalendarDay) throws -> [ScheduleStatus] {
        var board = SettlementBoard(schedules, today: today, transactions: transactions)
        try board.applyDecisions()

        let payees = try payeesByAccount(for: board.statuses, today: today)
        var claims: [SettlementBoard.PlacedClaim] = []
        for (place, schedule) in schedules.enumerated() {
            for side in schedule.sides {
                let judge = judge(of: side, in: schedule, among: schedules, payees: payees)
                claims += judge.claims().map { claim in
                    SettlementBoard.PlacedClaim(place: place, side: side, claim: claim)
                }
            }
        }
        try board.grant(claims)
        return board.statuses
    }

    /// The schedules that are overdue. It reads no transaction until a date has passed.
    func overdue(among schedules: [Schedule], today: CalendarDay) throws -> [ScheduleStatus] {
        let hasPastDates = schedules.contains { schedule in
            ScheduleStatus(schedule: schedule, today: today).state == .overdue
        }
        guard hasPastDates else { return [] }
        return try statuses(of: schedules, today: today).filter { $0.state == .overdue }
    }

    private func payeesByAccount(
        for statuses: [ScheduleStatus],
        today: CalendarDay
    ) throws -> [Account.ID: [PayeeRows]] {
        var firstDays: [Account.ID: CalendarDay] = [:]
        for status in statuses {
            let firstDay = max(status.schedule.recurrence.start, status.firstFollowedDay)
            for side in status.schedule.sides {
                firstDays[side.account.id] = min(firstDay, firstDays[side.account.id] ?? firstDay)
            }
        }

        var payees: [Account.ID: [PayeeRows]] = [:]
        for (accountID, firstDay) in firstDays {
            let filter = TransactionFilter(
                accountID: accountID,
                from: firstDay.adding(days: -Self.daysOfContext)
            )
            payees[accountID] = PayeeRows.groups(of: try transactions.all(matching: filter))
        }
        return payees
    }

    private func judge(
        of side: Schedule.Side,
        in schedule: Schedule,
        among schedules: [Schedule],
        payees: [Account.ID: [PayeeRows]]
    ) -> SettlementJudge {
        var otherAccountDays: [Money: [CalendarDay]] = [:]
        for payee in side.otherAccount.flatMap({ payees[$0.id] }) ?? [] {
            for row in payee.rows where row.counterpart == nil {
                otherAccountDays[row.amount, default: []].append(row.date)
            }
        }
        let namesakeCount = schedules.count { other in
            other.account.id == schedule.account.id && other.payee == schedule.payee
        }
        return SettlementJudge(
            schedule: schedule,
            side: side,
            payees: payees[side.account.id] ?? [],
            otherAccountDays: otherAccountDays,
            namesakeCount: namesakeCount
        )
    }
}
