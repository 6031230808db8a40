import CoreDomain
import CorePresentation

/// Adds a schedule.
struct AddScheduleForm: ScheduleForm {
    let accounts: [String]
    let addSchedule: AddScheduleUseCase
    let known: FormSuggestions
    let time: any TimeSource
    let title = "New schedule"

    var fields: [FormField<ScheduleField>] { scheduleFields(showing: nil) }

    func submit(_ values: FormValues<ScheduleField>) async throws -> Change<ScheduleStatus> {
        let draft = try draft(from: values) { values[$0] }

        // Most schedules are bills, so "1200" is often a slip for "-1200".
        let amount = values[.amount]
        if values[.target] == Self.noTarget, amount.contains(where: \.isNumber), !amount.hasSign {
            try values.confirm("With no minus, this is money in.", at: .amount)
        }
        return try await asking(values) { consent in
            await addSchedule.execute(draft, consent: consent)
        }
    }
}
