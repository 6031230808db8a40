import CoreDomain

/// Applies what the user typed to a schedule, and checks the result. It saves nothing.
struct ScheduleEditor {
    /// A schedule as it would be saved, and what the user must agree to first.
    struct Checked {
        let schedule: Schedule
        let questions: [ConsentQuestion?]
    }

    private let accounts: AccountLookup
    private let categories: CategorySpeller
    private let today: CalendarDay

    init(_ accounts: any AccountStore, _ categories: any CategoryStore, today: CalendarDay) {
        self.accounts = AccountLookup(accounts)
        self.categories = CategorySpeller(categories)
        self.today = today
    }

    /// What is owed on a card differs each month, so a payment to one is taken to vary.
    func schedule(from draft: ScheduleDraft) throws -> Checked {
        let account = try accounts.openAccount(named: draft.account ?? "")
        let target = try draft.target?.nonBlank.map(accounts.openAccount)
        let blank = Schedule(
            account: Schedule.Party(account),
            amount: Money(0, account.currency),
            payee: "",
            recurrence: Recurrence(.month, from: today),
            varies: target?.kind == .card
        )
        return try applying(draft, to: blank, next: today)
    }

    /// A new frequency counts from `next`, unless the draft has a start of its own.
    func applying(
        _ draft: ScheduleDraft,
        to original: Schedule,
        next: CalendarDay
    ) throws -> Checked {
        var schedule = original
        try applyAccountsAndAmount(of: draft, to: &schedule)
        try applyDates(of: draft, to: &schedule, next: next)

        schedule.payee = draft.payee?.trimmed ?? original.payee
        guard schedule.payee.isVisible else { throw AccountsError.missingPayee }
        schedule.bankText = draft.bankText?.trimmed ?? original.bankText
        schedule.varies = draft.varies ?? original.varies

        let category = try draft.category?.nonBlank.map(categories.check)
        if schedule.target != nil {
            guard category == nil else { throw AccountsError.schedule(.transferWithCategory) }
            schedule.category = nil
        } else if draft.category != nil {
            schedule.category = category?.name
        }

        let farStart = draft.start.flatMap { ConsentQuestion.ifFar($0, today: today) }
        return Checked(schedule: schedule, questions: [category?.question, farStart])
    }

    private func applyAccountsAndAmount(of draft: ScheduleDraft, to schedule: inout Schedule) throws
    {
        var currency = schedule.amount.currency
        if let name = draft.account {
            let account = try accounts.openAccount(named: name)
            guard account.currency == currency || draft.amount != nil else {
                throw AccountsError.schedule(.amountMissing(account.currency))
            }
            schedule.account = Schedule.Party(account)
            currency = account.currency
        }
        if let typed = draft.amount {
            schedule.amount = try Money(typed: typed, currency)
        }
        guard schedule.amount.minorUnits != 0 else { throw AccountsError.schedule(.zeroAmount) }

        if let name = draft.target {
            schedule.target = try name.nonBlank.map(accounts.openAccount).map(Schedule.Party.init)
        }
        guard let target = schedule.target else { return }
        guard target.id != schedule.account.id else { throw AccountsError.sameAccount }
        guard try accounts.account(withID: target.id)?.currency == currency else {
            throw AccountsError.schedule(.twoCurrencies)
        }
        schedule.amount = schedule.amount.magnitude.negated
    }

    private func applyDates(
        of draft: ScheduleDraft,
        to schedule: inout Schedule,
        next: CalendarDay
    ) throws {
        let old = schedule.recurrence
        let frequency = draft.frequency ?? old.frequency
        if let start = draft.start {
            schedule.recurrence = Recurrence(frequency, from: start)
        } else if frequency != old.frequency {
            let dayOfMonth = frequency.months == nil ? nil : old.starting(on: next).dayOfMonth
            schedule.recurrence = Recurrence(frequency, from: next, dayOfMonth: dayOfMonth)
        }

        if let end = draft.end {
            schedule.end = end.day
        }
        if let end = schedule.end, end < schedule.recurrence.start {
            throw AccountsError.schedule(.endsBeforeStart)
        }
    }
}
