import CoreDomain

/// Changes a schedule. The dates that are settled stay so, whatever the amount or payee becomes.
struct EditScheduleUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// Edits the schedule with this id or payee, as a command does.
    func execute(
        _ idOrPayee: String,
        _ draft: ScheduleDraft,
        consent: Consent
    ) async -> ConsentResult<ScheduleStatus> {
        await books.change(\.accounts, \.categories, \.schedules, \.transactions) {
            accounts,
            categories,
            schedules,
            transactions in
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let editor = ScheduleEditor(accounts, categories, today: time.today)
            let status = try lookup.status(of: idOrPayee)
            let outcome = try apply(draft, to: status, consent: consent, editor, schedules)

            let after = try ScheduleLookup(schedules, transactions, today: time.today)
            let edited = try after.status(of: status.schedule)
            return outcome.map { _ in edited }
        }
    }

    /// Edits a schedule that a screen has shown, unless it has changed since.
    func execute(
        over seen: Schedule,
        _ draft: ScheduleDraft,
        consent: Consent
    ) async -> EditResult<Schedule> {
        await books.change(\.accounts, \.categories, \.schedules, \.transactions) {
            accounts,
            categories,
            schedules,
            transactions in
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let status = try lookup.status(of: seen)
            guard status.schedule == seen else { return .changedElsewhere(status.schedule) }

            let editor = ScheduleEditor(accounts, categories, today: time.today)
            return .saved(try apply(draft, to: status, consent: consent, editor, schedules))
        }
    }

    private func apply(
        _ draft: ScheduleDraft,
        to status: ScheduleStatus,
        consent: Consent,
        _ editor: ScheduleEditor,
        _ schedules: any ScheduleStore
    ) throws -> ConsentOutcome<Schedule> {
        let next = status.next ?? status.schedule.recurrence.start
        let checked = try editor.applying(draft, to: status.schedule, next: next)
        if let question = consent.firstUnanswered(of: checked.questions) {
            return .needsConsent(question)
        }

        var edited = checked.schedule
        if edited != status.schedule {
            edited.decisions += decisionsThatKeepSettled(status)
            try schedules.save(edited)
        }
        return .done(Change(edited, .schedule(.edited(edited))))
    }

    /// After the rent goes from 900 to 1,200, last year's payments would no longer be recognised.
    private func decisionsThatKeepSettled(_ status: ScheduleStatus) -> [Schedule.Decision] {
        let made = Set(status.schedule.decisions)
        let oldestFirst = status.settlements.sorted { first, second in first.key < second.key }
        let decisions = oldestFirst.flatMap { due, rows in
            rows.map { Schedule.Decision(kind: .settled, due: due, transactionID: $0.id) }
        }
        return decisions.filter { !made.contains($0) }
    }
}
