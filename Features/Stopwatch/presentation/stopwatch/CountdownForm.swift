import CorePresentation

struct CountdownForm: Form {
    enum Field { case length, name }

    let name: StopwatchName
    let start: StartCountdownUseCase
    let title = "Countdown"

    var fields: [FormField<Field>] {
        [
            FormField(.length, "Length", hint: "25m, 1h30m, 90 or 1:30"),
            FormField(.name, "Name", text: name.text),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> StopwatchName {
        let length = try values.parsed(.length, CountdownLength.init)
        return try await start.execute(values.parsed(.name, StopwatchName.init), length: length)
            .get().id
    }

    func field(for error: any Error) -> Field? { .name }
}
