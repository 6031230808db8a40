import CoreDomain
import CorePresentation

/// Changes a schedule.
struct EditScheduleForm: EditForm, ScheduleForm {
    typealias Output = Change<Schedule>

    let original: Schedule
    let accounts: [String]
    let editSchedule: EditScheduleUseCase
    let known: FormSuggestions
    let time: any TimeSource
    let title = "Edit schedule"

    func fields(showing schedule: Schedule) -> [FormField<ScheduleField>] {
        scheduleFields(showing: schedule)
    }

    func save(
        _ values: FormValues<ScheduleField>,
        over seen: Schedule
    ) async throws -> EditOutcome<Schedule, Change<Schedule>> {
        let draft = try draft(from: values, text: values.changed)
        return try await askingToEdit(values) { consent in
            await editSchedule.execute(over: seen, draft, consent: consent)
        }
    }
}
