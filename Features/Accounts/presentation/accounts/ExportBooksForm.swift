import CorePresentation

struct ExportBooksForm: Form {
    enum Field { case format, path }

    let export: ExportBooksUseCase
    let title = "Export"
    let introduction =
        "Writes a new file: csv for a spreadsheet, json with everything, or a journal for hledger."
    let fields = [
        FormField(Field.format, "Format", .choice(Archive.Format.allCases.map(\.rawValue))),
        FormField(.path, "File", .path, text: "books.csv"),
    ]

    func submit(_ values: FormValues<Field>) async throws -> String {
        _ = try await export.execute(
            as: Archive.Format(rawValue: values[.format]) ?? .csv,
            to: values[.path]
        ).get()
        return values[.path]
    }

    func proposals(after field: Field, in values: FormValues<Field>) -> [Field: String] {
        [.path: "books.\(values[.format])"]
    }
    func field(for error: any Error) -> Field? { .path }
    func notice(for path: String) -> String { "Wrote \(path)." }
}
