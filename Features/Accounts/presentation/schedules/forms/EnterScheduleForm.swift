import CoreDomain
import CorePresentation

/// Adds the transaction for a schedule's next date.
struct EnterScheduleForm: ConsentForm {
    enum Field {
        case amount, date
    }

    let status: ScheduleStatus
    let enterSchedule: EnterScheduleUseCase
    let time: any TimeSource

    var title: String { "Enter \(status.schedule.payee)" }

    var fields: [FormField<Field>] {
        [
            FormField(.amount, "Amount", text: status.schedule.amount.decimal),
            FormField(.date, "Date", text: status.next?.description ?? "", hint: "today"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<Transaction> {
        let draft = EnterScheduleUseCase.Draft(
            due: status.next,
            date: try values.day(.date, time) ?? time.today,
            amount: values[.amount]
        )
        return try await asking(values) { consent in
            await enterSchedule.execute(String(status.id), draft, consent: consent)
        }
    }

    func field(for question: ConsentQuestion) -> Field? {
        .date
    }

    func field(for error: any Error) -> Field? {
        let error = AccountsError(error)
        return error.isAboutAmount || error == .schedule(.zeroAmount) ? .amount : nil
    }
}
