import CoreDomain

struct ImportStatementUseCase: Sendable {
    let read: ReadStatementUseCase
    let repository: any BooksRepository

    func execute(_ file: StatementFile, _ request: ImportRequest) async -> Result<
        ImportOutcome, AccountsError
    > {
        await .catching {
            let statement = try await read.execute(file, request).get()
            try Task.checkCancellation()
            guard !request.isDryRun else {
                return try await repository.read { books in
                    try books.merge(
                        statement,
                        into: books.account(named: request.account),
                        lookalikes: request.answers.lookalikes,
                        isDryRun: true
                    )
                }.get()
            }
            return try await repository.change { books in
                let account = try books.account(named: request.account)
                var outcome = try books.merge(
                    statement,
                    into: account,
                    lookalikes: request.answers.lookalikes
                )
                // Only what will hold for the bank's next file is remembered.
                let passing: [StatementAnswer.Topic] =
                    statement.signs == .stated ? [.lookalikes, .signs] : [.lookalikes]
                for answer in request.answers.all where !passing.contains(answer.topic) {
                    try books.remember(answer, for: account, layout: file.layout)
                }
                if let closing = statement.closing, let start = statement.days?.lowerBound {
                    let balance = try books.bankedBalance(
                        of: account,
                        on: closing.date,
                        coveredFrom: start
                    )
                    if balance != closing.amount {
                        outcome.warnings.append(.booksDiffer(from: closing, books: balance))
                    }
                }
                return Change(
                    outcome,
                    "Imported a statement into \(account.name) (\(outcome.imported) new)"
                )
            }.get().value
        }
    }
}
