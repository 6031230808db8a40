import CoreDomain
import CorePresentation

/// Corrects a filed run.
struct EditRunForm: EditForm {
    enum Field {
        case name, length, day, startTime
    }

    let original: HistoryEntry
    let editRun: EditRunUseCase
    let time: any TimeSource

    var title: String { "Edit run #\(original.id)" }

    func fields(showing entry: HistoryEntry) -> [FormField<Field>] {
        [
            FormField(.name, "Name", text: entry.run.name.text),
            FormField(.length, "Length", text: TimeMapper.withUnits(entry.run.elapsed)),
            FormField(.day, "Date", text: entry.started.day.description),
            FormField(.startTime, "Start", text: entry.started.clockText),
        ]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: HistoryEntry
    ) async throws -> EditOutcome<HistoryEntry, HistoryEntry> {
        let edit = try RunEdit(
            name: values.parsedIfChanged(.name, StopwatchName.init),
            length: values.parsedIfChanged(.length, TimerLength.init),
            day: values.parsedIfChanged(.day) { _ in try values.day(.day, today: time.today) },
            startTime: values.parsedIfChanged(.startTime) { try TimeOfDay($0) }
        )
        return try await editRun.execute(seen.id, edit, seen: seen.run).get()
    }

    func notice(for entry: HistoryEntry) -> String { "Saved \(entry.summary)." }
}
