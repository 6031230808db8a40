import CorePresentation

/// Asks for a name, and starts a stopwatch with it.
struct NewStopwatchForm: Form {
    enum Field {
        case name
    }

    let startStopwatch: StartStopwatchUseCase
    let title = "New"
    let introduction = "Starts another stopwatch, beside those that are running."
    let fields = [FormField(Field.name, "Name", hint: "such as reading")]

    func submit(_ values: FormValues<Field>) async throws -> StopwatchName {
        let name = try values.parsed(.name, StopwatchName.init)
        let started = try await startStopwatch.execute(name).get()
        return started.name
    }

    func field(for error: any Error) -> Field? { .name }
}
