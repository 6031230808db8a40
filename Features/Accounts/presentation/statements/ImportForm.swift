import CorePresentation

/// A statement that is loaded and waits to be previewed.
struct PendingImport: Sendable {
    let file: StatementFile
    let account: String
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
        Give a CSV, xlsx, OFX, QIF, CAMT or MT940 file from your bank. You will see its rows \
        before anything is added.
        """

    var fields: [FormField<Field>] {
        [
            FormField(.path, "File", .path),
            FormField(.account, "Account", .choice(accounts), text: account),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> PendingImport {
        // A dash means standard input, which the screen itself is reading.
        guard values[.path] != "-" else {
            throw FormProblem("Give the name of a file.", at: Field.path)
        }
        let file = try await openStatement.execute(values[.path]).get()
        return PendingImport(file: file, account: values[.account])
    }

    func field(for error: any Error) -> Field? {
        .path
    }
}
