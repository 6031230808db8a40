import CorePresentation

/// Asks for a file, and exports passages to it.
struct ExportPassagesForm: Form {
    enum Field { case path }

    let passages: [Passage]
    let exportPassages: ExportPassagesUseCase
    let title = "Export"
    let fields = [FormField(Field.path, "File", .path, text: "passages.md")]

    var introduction: String {
        "Writes \(passages.count.counting("passage")) to a new file. "
            + "End its name in .txt, .md or .json."
    }

    func submit(_ values: FormValues<Field>) async throws -> String {
        let path = values[.path]
        _ = try await exportPassages.execute(passages, as: nil, to: path).get()
        return passages.exportNotice(path: path)
    }

    func field(for error: any Error) -> Field? { .path }

    func notice(for notice: String) -> String { notice }
}
