/// A statement that has been read, and about which nothing is left to ask but its lookalikes.
struct PreparedStatement: Sendable {
    let statement: BankStatement
    let signature: FileSignature
    let request: ImportRequest
}

/// Reads a file for its account. It does so outside any transaction, so that a long file holds up
/// no other process.
struct StatementPreparer: Sendable {
    enum Preparation: Sendable {
        case ready(PreparedStatement)
        /// The file needs an answer, or has lines that cannot be read.
        case stopped(ImportResult)
    }

    let books: Books

    func prepare(_ file: StatementFile, _ request: ImportRequest) async throws -> Preparation {
        var settler = try await settler(for: file, request)

        switch try settler.settle() {
        case .needsAnswer(let question):
            return .stopped(.needsAnswer(question))

        case .settled(let statement):
            let unreadable = statement.skipped.filter(\.isUnreadable)
            guard unreadable.isEmpty || request.skipsUnreadable else {
                return .stopped(.hasUnreadableLines(unreadable))
            }
            guard !statement.rows.isEmpty else {
                throw AccountsError.statement(.noRows(skipped: statement.skipped))
            }
            try Task.checkCancellation()
            return .ready(
                PreparedStatement(statement: statement, signature: file.signature, request: request)
            )
        }
    }

    private func settler(
        for file: StatementFile,
        _ request: ImportRequest
    ) async throws -> StatementSettler {
        let result = await books.read(\.accounts, \.rememberedAnswers) { accounts, answers in
            let account = try AccountLookup(accounts).openAccount(named: request.account)
            return StatementSettler(
                file: file,
                account: account,
                given: request.answers,
                remembered: StatementAnswers(try answers.answers(for: account, layout: file.layout))
            )
        }
        return try result.get()
    }
}
