import CorePresentation

struct ExportForm: Form {
    enum Field { case path }

    let selection: Selection
    let export: ExportPoemsUseCase
    let title = "Export"
    let fields = [FormField(Field.path, "File", .path, text: "poems.md")]

    var introduction: String {
        let poems =
            selection == Selection()
            ? "every poem" : selection.ids.isEmpty ? "the listed poems" : "this poem"
        return "Writes \(poems) to a new file. End its name in .txt, .md or .json."
    }

    func submit(_ values: FormValues<Field>) async throws -> String {
        try await export.execute(selection, as: nil, to: values[.path]).get().notice(
            path: values[.path]
        )
    }

    func field(for error: any Error) -> Field? { .path }
    func notice(for notice: String) -> String { notice }
}

extension ExportPoemsUseCase.Export {
    func notice(path: String) -> String { "Wrote \(poems.count.counting("poem")) to \(path)." }
}
