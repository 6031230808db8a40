import CorePresentation

/// A statement that is loaded and waits to be previewed.
struct PendingImport: Sendable {
    let file: StatementFile
    let account: String
}

/// What the path that the user gave has led to.
enum OpenedStatements: Sendable {
    case one(PendingImport)
    /// Those of a folder or a ZIP archive, which may be for different accounts.
    case several([StatementFile])
}

/// Asks for a statement file and its account, and loads the file.
struct ImportForm: Form {
    enum Field {
        case path, account
    }

    let account: String
    let accounts: [String]
    let openStatement: OpenStatementUseCase

    let title = "Import"
    let introduction = """
        Give a \(StatementProblem.formatNames) file from your bank. You will see its rows before \
        anything is added.
        """

    var fields: [FormField<Field>] {
        [
            FormField(.path, "File", .path),
            FormField(.account, "Account", .choice(accounts), text: account),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> OpenedStatements {
        // A dash means standard input, which the screen itself is reading.
        guard values[.path] != "-" else {
            throw FormProblem("Give the name of a file.", at: Field.path)
        }
        let files = try await openStatement.execute(all: [values[.path]]).get()
        guard files.count == 1 else { return .several(files) }

        return .one(PendingImport(file: files[0], account: values[.account]))
    }

    func field(for error: any Error) -> Field? {
        .path
    }
}
