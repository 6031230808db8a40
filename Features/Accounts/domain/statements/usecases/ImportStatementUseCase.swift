import CoreDomain

/// Imports a statement file into an account as one undo step, or says what stands in the way.
///
///     switch try await importStatement.execute(file, ImportRequest(account: "Checking")).get() {
///     case .finished(let outcome): …
///     case .needsAnswer(let question): …
///     case .hasUnreadableLines(let lines): …
///     }
struct ImportStatementUseCase: Sendable {
    let books: Books

    func execute(
        _ file: StatementFile,
        _ request: ImportRequest
    ) async -> Result<ImportResult, AccountsError> {
        await .catching {
            switch try await StatementPreparer(books: books).prepare(file, request) {
            case .stopped(let result):
                result
            case .ready(let prepared):
                try await merge(prepared).get()
            }
        }
    }

    private func merge(_ prepared: PreparedStatement) async -> Result<ImportResult, AccountsError> {
        let lookalikes = prepared.request.answers.lookalikes
        if prepared.request.isDryRun {
            return await books.read(\.statementImporter) { importer in
                try checked(importer.preview(prepared), against: lookalikes)
            }
        }
        return await books.change(\.statementImporter) { importer in
            try checked(importer.write(prepared), against: lookalikes)
        }
    }

    private func checked(_ result: ImportResult, against answer: Lookalikes?) throws -> ImportResult
    {
        if case .finished(let outcome) = result {
            try answer?.requireEveryID(in: [outcome])
        }
        return result
    }
}
