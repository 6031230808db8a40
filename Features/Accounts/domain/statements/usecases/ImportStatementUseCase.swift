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
            // A long file is read outside any transaction, so that it holds up no other process.
            var settler = try await settler(for: file, request)
            let statement: BankStatement
            switch try settler.settle() {
            case .settled(let settled):
                statement = settled
            case .needsAnswer(let question):
                return .needsAnswer(question)
            }

            let unreadable = statement.skipped.filter(\.isUnreadable)
            guard unreadable.isEmpty || request.skipsUnreadable else {
                return .hasUnreadableLines(unreadable)
            }

            try Task.checkCancellation()
            if request.isDryRun {
                return try await preview(statement, request)
            }
            return try await merge(statement, request, layout: file.layout)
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

    private func preview(
        _ statement: BankStatement,
        _ request: ImportRequest
    ) async throws -> ImportResult {
        let result = await books.read(\.accounts, \.statementMerger) { accounts, merger in
            try merger.merge(
                statement,
                into: AccountLookup(accounts).account(named: request.account),
                treatingLookalikesAs: request.answers.lookalikes,
                isDryRun: true
            )
        }
        return ImportResult(try result.get())
    }

    private func merge(
        _ statement: BankStatement,
        _ request: ImportRequest,
        layout: String
    ) async throws -> ImportResult {
        let result = await books.change(\.accounts, \.rememberedAnswers, \.statementMerger) {
            (accounts, remembered, merger) -> ImportResult in
            let account = try AccountLookup(accounts).account(named: request.account)
            let merged = try merger.merge(
                statement,
                into: account,
                treatingLookalikesAs: request.answers.lookalikes
            )
            guard case .merged(var outcome) = merged else { return ImportResult(merged) }

            for answer in request.answers.all where holdsForNextFile(answer, after: statement) {
                try remembered.remember(answer, for: account, layout: layout)
            }
            outcome.warnings += try balanceWarnings(for: statement, in: account, merger: merger)
            return .finished(outcome)
        }
        return try result.get()
    }

    /// Lookalikes are particular rows. Signs that a file states in words are reversed only once.
    private func holdsForNextFile(_ answer: StatementAnswer, after statement: BankStatement) -> Bool
    {
        switch answer.topic {
        case .lookalikes: false
        case .signs: statement.signs != .stated
        case .sourceAccount, .columns, .moneyOut, .dateOrder, .decimalMark: true
        }
    }

    private func balanceWarnings(
        for statement: BankStatement,
        in account: Account,
        merger: StatementMerger
    ) throws -> [ImportWarning] {
        guard let closing = statement.closingBalance, let days = statement.days else { return [] }

        let balance = try merger.bankedBalance(
            of: account,
            on: closing.date,
            coveredFrom: days.lowerBound
        )
        return balance == closing.amount ? [] : [.booksDiffer(from: closing, books: balance)]
    }
}

extension ImportResult {
    fileprivate init(_ result: MergeResult) {
        switch result {
        case .merged(let outcome):
            self = .finished(outcome)
        case .needsAnswer(let lookalikes):
            self = .needsAnswer(StatementQuestion(lookalikes))
        }
    }
}
