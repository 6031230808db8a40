import CoreDomain

struct ImportStatementUseCase: Sendable {
    let read: ReadStatementUseCase
    let books: Books

    func execute(_ file: StatementFile, _ request: ImportRequest) async -> Result<
        ImportOutcome, AccountsError
    > {
        await .catching {
            let statement = try await read.execute(file, request).get()
            try Task.checkCancellation()
            guard !request.isDryRun else {
                return try await books.read(\.accounts, \.statementMerger) { accounts, merger in
                    try merger.merge(
                        statement,
                        into: AccountLookup(accounts).account(named: request.account),
                        lookalikes: request.answers.lookalikes,
                        isDryRun: true
                    )
                }.get()
            }
            return try await books.change(\.accounts, \.rememberedAnswers, \.statementMerger) {
                accounts,
                rememberedAnswers,
                merger in
                let account = try AccountLookup(accounts).account(named: request.account)
                var outcome = try merger.merge(
                    statement,
                    into: account,
                    lookalikes: request.answers.lookalikes
                )
                // Only what will hold for the bank's next file is remembered.
                let passing: [StatementAnswer.Topic] =
                    statement.signs == .stated ? [.lookalikes, .signs] : [.lookalikes]
                for answer in request.answers.all where !passing.contains(answer.topic) {
                    try rememberedAnswers.remember(answer, for: account, layout: file.layout)
                }
                if let closing = statement.closing, let start = statement.days?.lowerBound {
                    let balance = try merger.bankedBalance(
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
                    .statement(.imported(accountName: account.name, newRows: outcome.imported))
                )
            }.get().value
        }
    }
}
