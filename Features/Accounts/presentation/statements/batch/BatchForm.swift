import CoreDomain
import CorePresentation

/// Asks for a folder or several files, and loads the statements in them.
struct BatchForm: Form {
    enum Field {
        case path, morePaths
    }

    let openStatement: OpenStatementUseCase
    let title = "Import several"
    let introduction = """
        Each statement goes to the account that had such files before. You will see where, before \
        anything is added.
        """

    var fields: [FormField<Field>] {
        [
            FormField(.path, "Folder", .path, hint: "or a ZIP, or a file"),
            .textArea(.morePaths, "More", hint: "further files or folders, one to a line"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> [StatementFile] {
        let lines = [values[.path]] + values[.morePaths].split(separator: "\n").map(String.init)
        let paths = lines.compactMap(\.nonBlank)

        // A dash means standard input, which the screen itself is reading.
        guard !paths.isEmpty, !paths.contains("-") else {
            throw FormProblem("Give the name of a folder or a file.", at: Field.path)
        }
        return try await openStatement.execute(all: paths).get()
    }

    func field(for error: any Error) -> Field? {
        .path
    }
}
