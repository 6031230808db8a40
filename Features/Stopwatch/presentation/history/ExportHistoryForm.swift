import CorePresentation

struct ExportHistoryForm: Form {
    enum Field { case path }

    let export: ExportHistoryUseCase
    let title = "Export"
    let introduction = "Writes the history to a new CSV file."
    let fields = [FormField(Field.path, "File", .path, text: "stopwatch.csv")]

    func submit(_ values: FormValues<Field>) async throws -> String {
        _ = try await export.execute(to: values[.path]).get()
        return values[.path]
    }

    func field(for error: any Error) -> Field? { .path }
    func notice(for path: String) -> String { "Wrote \(path)." }
}
