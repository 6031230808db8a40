import CorePresentation

/// Asks to which file a named list is to go.
struct ExportListForm: Form {
    enum Field { case path }

    let name: String
    let exportList: ExportListUseCase
    let title = "Export"

    var introduction: String { "The list \(name) as CSV, for Letterboxd's importer." }

    var fields: [FormField<Field>] {
        // An import names a list after its file.
        [FormField(.path, "File", .path, text: name.replacing("/", with: "-") + ".csv")]
    }

    func submit(_ values: FormValues<Field>) async throws -> Export {
        try await exportList.execute(name, to: values[.path]).get()
    }

    func field(for error: any Error) -> Field? { .path }

    func notice(for export: Export) -> String { export.notice }
}
