import CoreDomain
import CorePresentation

/// Asks about a run that no stopwatch timed, and files it.
struct AddRunForm: Form {
    enum Field {
        case name, length, day, startTime
    }

    let addRun: AddRunUseCase
    let listNames: ListNamesUseCase
    let time: any TimeSource
    let title = "Add a run"

    var fields: [FormField<Field>] {
        [
            FormField(.name, "Name", hint: "such as reading"),
            FormField(.length, "Length", hint: "45m, 1.5h or 1:30:00"),
            FormField(.day, "Date", text: time.today.description),
            FormField(.startTime, "Start", hint: "such as 15:00, if you know it"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> HistoryEntry {
        try await addRun.execute(
            values.parsed(.name, StopwatchName.init),
            length: values.parsed(.length, TimerLength.init),
            on: values.day(.day, today: time.today),
            at: values.parsedIfChanged(.startTime) { try TimeOfDay($0) }
        ).get()
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .name, let typed = values[.name].lowercased().nonBlank else { return [] }
        let names = try await listNames.execute().get().map(\.text)
        return names.filter { $0.hasPrefix(typed) }
    }

    func notice(for entry: HistoryEntry) -> String { "Added \(entry.summary)." }
}
