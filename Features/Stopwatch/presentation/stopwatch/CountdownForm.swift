import CorePresentation

/// Asks for a length and a name, and starts a countdown.
struct CountdownForm: Form {
    enum Field {
        case length, name
    }

    let suggestedName: StopwatchName
    let startCountdown: StartCountdownUseCase
    let title = "Countdown"

    var fields: [FormField<Field>] {
        [
            FormField(.length, "Length", hint: "25m, 1h30m, 90 or 1:30"),
            FormField(.name, "Name", text: suggestedName.text),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> StopwatchName {
        let length = try values.parsed(.length, CountdownLength.init)
        let name = try values.parsed(.name, StopwatchName.init)
        let started = try await startCountdown.execute(name, length: length).get()
        return started.name
    }

    /// Once both fields have parsed, the use case can only refuse a name that is in use.
    func field(for error: any Error) -> Field? { .name }
}
