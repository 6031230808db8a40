import CoreDomain

/// Adds a schedule. Transactions that are in the books already settle its past dates.
struct AddScheduleUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute(_ draft: ScheduleDraft, consent: Consent) async -> ConsentResult<ScheduleStatus> {
        await books.change(\.accounts, \.categories, \.schedules, \.transactions) {
            accounts,
            categories,
            schedules,
            transactions in
            guard try schedules.all().count < Schedule.most else {
                throw AccountsError.schedule(.tooMany)
            }
            let editor = ScheduleEditor(accounts, categories, today: time.today)
            let checked = try editor.schedule(from: draft)
            if let question = consent.firstUnanswered(of: checked.questions) {
                return .needsConsent(question)
            }

            let saved = try schedules.save(checked.schedule)
            let lookup = try ScheduleLookup(schedules, transactions, today: time.today)
            let status = try lookup.status(of: saved)
            return .done(Change(status, .schedule(.added([saved]))))
        }
    }
}
