import CorePresentation

/// Asks what to export, and to which file.
struct ExportDiaryForm: Form {
    enum Field { case format, path }

    let exportDiary: ExportDiaryUseCase
    let title = "Export"
    let introduction = """
        For Letterboxd's importer, csv is what you watched and watchlist the rest. \
        json is everything.
        """
    let fields: [FormField<Field>] = [
        FormField(.format, "Format", .choice(ExportFormat.allCases.map(\.rawValue))),
        FormField(.path, "File", .path, text: "movies.csv"),
    ]

    func submit(_ values: FormValues<Field>) async throws -> Export {
        try await exportDiary.execute(as: format(in: values), to: values[.path]).get()
    }

    func proposals(after field: Field, in values: FormValues<Field>) -> [Field: String] {
        switch format(in: values) {
        case .csv: [.path: "movies.csv"]
        case .watchlist: [.path: "watchlist.csv"]
        case .json: [.path: "movies.json"]
        }
    }

    func field(for error: any Error) -> Field? { .path }

    func notice(for export: Export) -> String { export.notice }

    private func format(in values: FormValues<Field>) -> ExportFormat {
        ExportFormat(rawValue: values[.format]) ?? .csv
    }
}

extension Export {
    var notice: String { "Wrote \(files.joined(separator: ", "))." }
}
