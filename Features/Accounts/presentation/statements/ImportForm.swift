import CorePresentation

/// A statement that is loaded and waits to be previewed.
struct PendingImport: Sendable {
    let file: StatementFile
    let account: String
}

struct ImportForm: Form {
    enum Field { case path, account }

    let account: String
    let accounts: [String]
    let open: OpenStatementUseCase
    let title = "Import"
    let introduction =
        "Give a CSV, OFX or QIF file from your bank. You will see its rows before anything is added."

    var fields: [FormField<Field>] {
        [
            FormField(.path, "File", .path, hint: "Tab completes"),
            FormField(.account, "Account", .choice(accounts), text: account),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> PendingImport {
        // Standard input is the keyboard here.
        guard values[.path] != "-" else {
            throw FormProblem("Give the name of a file.", at: Field.path)
        }
        return PendingImport(
            file: try await open.execute(values[.path]).get(),
            account: values[.account]
        )
    }

    func field(for error: any Error) -> Field? { .path }
}
