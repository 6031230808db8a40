import CorePresentation

struct NewStopwatchForm: Form {
    enum Field { case name }

    let start: StartStopwatchUseCase
    let title = "New"
    let introduction = "Starts another stopwatch, beside those that are running."
    let fields = [FormField(Field.name, "Name", hint: "such as reading")]

    func submit(_ values: FormValues<Field>) async throws -> StopwatchName {
        try await start.execute(values.parsed(.name, StopwatchName.init)).get().id
    }

    func field(for error: any Error) -> Field? { .name }
}
