import CoreDomain
import CorePresentation

/// Logs a new viewing of each film. The fields start with the use case's defaults.
struct LogViewingForm: Form {
    let movies: [Movie]
    let logViewing: LogViewingUseCase
    let time: any TimeSource
    let title = "Log"

    var introduction: String { "A viewing of \(movies.name)." }

    var fields: [FormField<ViewingField>] {
        let choices = ["if seen before"] + Answer.allCases.map(\.rawValue)
        return ViewingField.all(
            date: "today",
            viewing: Viewing(),
            rewatch: FormField(.rewatch, "Rewatch", .choice(choices))
        )
    }

    func submit(_ values: FormValues<ViewingField>) async throws -> [DiaryEntry] {
        try await logViewing.execute(movies.map(\.id), values.changes(today: time.today)).get()
    }

    func field(for error: any Error) -> ViewingField? { ViewingField.field(for: error) }

    func notice(for entries: [DiaryEntry]) -> String { entries.savedNotice }
}
