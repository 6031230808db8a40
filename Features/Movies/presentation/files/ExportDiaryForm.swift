import CorePresentation

struct ExportDiaryForm: Form {
    enum Field { case format, path }

    let export: ExportDiaryUseCase
    let title = "Export"
    let introduction =
        "For Letterboxd's importer, csv is what you watched and watchlist the rest. json is everything."
    let fields: [FormField<Field>] = [
        FormField(.format, "Format", .choice(ExportFormat.allCases.map(\.rawValue))),
        FormField(.path, "File", .path, text: "movies.csv"),
    ]

    func submit(_ values: FormValues<Field>) async throws -> Export {
        try await export.execute(
            as: ExportFormat(rawValue: values[.format]) ?? .csv,
            to: values[.path]
        ).get()
    }

    func proposals(after field: Field, in values: FormValues<Field>) -> [Field: String] {
        let format = ExportFormat(rawValue: values[.format])
        return [.path: format == .watchlist ? "watchlist.csv" : "movies.\(values[.format])"]
    }

    func field(for error: any Error) -> Field? { .path }
    func notice(for export: Export) -> String { export.notice }
}

extension Export {
    var notice: String { "Wrote \(files.joined(separator: ", "))." }
}
