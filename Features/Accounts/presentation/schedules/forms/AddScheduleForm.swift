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

        // A transfer needs no sign.
        if values[.target] == Self.noTarget {
            try values.confirmSign(ofAmountIn: .amount)
        }
        return try await asking(values) { consent in
            await addSchedule.execute(draft, consent: consent)
        }
    }
}
