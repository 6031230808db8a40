import CorePresentation

/// Writes the books to a new file. Its output is that file's path.
struct ExportBooksForm: Form {
    enum Field {
        case format, path
    }

    let exportBooks: ExportBooksUseCase
    let title = "Export"
    let introduction =
        "Writes a new file: csv for a spreadsheet, json with everything, or a journal for hledger."

    var fields: [FormField<Field>] {
        [
            FormField(.format, "Format", .choice(Archive.Format.allCases.map(\.rawValue))),
            FormField(.path, "File", .path, text: fileName(for: .csv)),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> String {
        let path = values[.path]
        _ = try await exportBooks.execute(as: format(in: values), to: path).get()
        return path
    }

    /// The file's extension follows the format, until the user types a name.
    func proposals(after field: Field, in values: FormValues<Field>) -> [Field: String] {
        [.path: fileName(for: format(in: values))]
    }

    func field(for error: any Error) -> Field? {
        .path
    }

    func notice(for path: String) -> String {
        "Wrote \(path)."
    }

    private func format(in values: FormValues<Field>) -> Archive.Format {
        Archive.Format(rawValue: values[.format]) ?? .csv
    }

    private func fileName(for format: Archive.Format) -> String {
        "books.\(format.rawValue)"
    }
}
