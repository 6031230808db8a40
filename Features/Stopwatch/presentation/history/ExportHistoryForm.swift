import CorePresentation

/// Asks for a file's name, and writes the history there.
struct ExportHistoryForm: Form {
    enum Field {
        case path
    }

    let exportHistory: ExportHistoryUseCase
    let title = "Export"
    let introduction = "Writes the history to a new CSV file."
    let fields = [FormField(Field.path, "File", .path, text: "stopwatch.csv")]

    func submit(_ values: FormValues<Field>) async throws -> String {
        let path = values[.path]
        _ = try await exportHistory.execute(to: path).get()
        return path
    }

    func field(for error: any Error) -> Field? { .path }

    func notice(for path: String) -> String { "Wrote \(path)." }
}
