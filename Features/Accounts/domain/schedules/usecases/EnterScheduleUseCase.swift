import CoreDomain

/// Adds the transaction for a schedule's next date, which settles that date.
struct EnterScheduleUseCase: Sendable {
    /// How the transaction differs from what was scheduled.
    struct Draft: Equatable, Sendable {
        /// The date that a screen has shown as the next, which must still be awaited.
        var due: CalendarDay?
        /// With no date, it has the due date.
        var date: CalendarDay?
        /// Without a sign, it goes the way that the schedule does.
        var amount: String?
    }

    let books: Books
    let time: any TimeSource

    /// For a transfer, the change's value is the side that leaves.
    func execute(
        _ idOrPayee: String,
        _ draft: Draft,
        consent: Consent
    ) async -> ConsentResult<Transaction> {
        await books.change(\.accounts, \.schedules, \.transactions, \.rules) {
            accounts,
            schedules,
            transactions,
            rules in
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let status = try lookup.status(of: idOrPayee)
            var schedule = status.schedule
            let due = try status.awaitedDate(draft.due)
            if let side = status.settlements[due]?.first {
                throw AccountsError.schedule(.halfEntered(side.id))
            }
            let date = draft.date ?? due
            let amount = try amount(typed: draft.amount, for: schedule)
            if let question = consent.firstUnanswered(of: [.ifFar(date, today: time.today)]) {
                return .needsConsent(question)
            }

            let account = try AccountLookup(accounts).openAccount(named: schedule.account.name)
            var row = Transaction(in: account, date: date, amount: amount, payee: schedule.payee)
            if let targetName = schedule.target?.name {
                let target = try AccountLookup(accounts).openAccount(named: targetName)
                let arrival = Transaction(
                    in: target,
                    date: date,
                    amount: amount.negated,
                    payee: schedule.payee
                )
                let sides = try TransferLinker(transactions)
                    .link(transactions.save(row), transactions.save(arrival))
                row = sides[0]
            } else {
                row.category = schedule.category
                try RuleMatcher(rules.all()).apply(to: &row)
                row = try transactions.save(row)
            }

            let decision = Schedule.Decision(kind: .settled, due: due, transactionID: row.id)
            schedule.decisions.append(decision)
            try schedules.save(schedule)
            return .done(Change(row, .schedule(.entered(row, due: due))))
        }
    }

    /// The amount always goes the way that the schedule does, so its sign may be left out.
    private func amount(typed: String?, for schedule: Schedule) throws -> Money {
        guard let typed else { return schedule.amount }
        let size = try Money(typed: typed, schedule.amount.currency).magnitude
        guard size.minorUnits != 0 else { throw AccountsError.schedule(.zeroAmount) }
        return schedule.amount.minorUnits < 0 ? size.negated : size
    }
}
