import CorePresentation

/// Asks for a file, and exports the selected poems to it.
struct ExportForm: Form {
    enum Field { case path }

    let selection: ExportSelection
    let exportPoems: ExportPoemsUseCase
    let title = "Export"
    let fields = [FormField(Field.path, "File", .path, text: "poems.md")]

    var introduction: String {
        "Writes \(selectionText) to a new file. End its name in .txt, .md or .json."
    }

    private var selectionText: String {
        guard selection != .everything else { return "every poem" }
        guard !selection.ids.isEmpty else { return "the listed poems" }
        return selection.ids.count == 1 ? "this poem" : "the marked poems"
    }

    func submit(_ values: FormValues<Field>) async throws -> String {
        let path = values[.path]
        let output = try await exportPoems.execute(selection, as: nil, to: path).get()
        return output.notice(path: path)
    }

    func field(for error: any Error) -> Field? { .path }

    func notice(for notice: String) -> String { notice }
}

extension ExportPoemsUseCase.Output {
    func notice(path: String) -> String {
        "Wrote \(poems.count.counting("poem")) to \(path)."
    }
}
