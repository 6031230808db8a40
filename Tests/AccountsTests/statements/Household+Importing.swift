@testable import Accounts

/// An import that a test expected to finish has stopped with this result.
struct ImportStopped: Error, Equatable {
    let result: ImportResult
}

extension Household {
    @discardableResult
    func `import`(
        _ text: String,
        into account: String = "Bank",
        _ answers: StatementAnswer...,
        skipping: Bool = false,
        isDryRun: Bool = false
    ) async throws -> ImportOutcome {
        let request = ImportRequest(
            account: account,
            answers: StatementAnswers(answers),
            skipsUnreadable: skipping,
            isDryRun: isDryRun
        )
        let result = try await importResult(of: text, request)
        guard case .finished(let outcome) = result else { throw ImportStopped(result: result) }
        return outcome
    }

    /// The answers that an import asks for, or none if it goes through.
    func question(
        about text: String,
        into account: String = "Bank"
    ) async throws -> [StatementAnswer] {
        let result = try await importResult(of: text, ImportRequest(account: account))
        switch result {
        case .finished:
            return []
        case .needsAnswer(let question):
            return question.choices.map(\.answer)
        case .hasUnreadableLines:
            throw ImportStopped(result: result)
        }
    }

    func importResult(of text: String, _ request: ImportRequest) async throws -> ImportResult {
        try await ImportStatementUseCase(books: books).execute(statementFile(text), request).get()
    }

    func payeesOldestFirst() async throws -> [String] {
        try await rows().map(\.payee).reversed()
    }

    func likelyTransfers() async throws -> [LikelyTransfer] {
        try await FindTransfersUseCase(books: books).execute().get()
    }
}
