/// Merges a prepared statement into its account, and remembers what helps with the next file: the
/// user's answers, and that this account gets such files.
struct StatementImporter {
    let accounts: any AccountStore
    let rememberedAnswers: any RememberedAnswerStore
    let knownSources: any KnownSourceStore
    let closingBalances: any ClosingBalanceStore
    let merger: StatementMerger

    /// Says what `write` would do. It only reads.
    func preview(_ prepared: PreparedStatement) throws -> ImportResult {
        let merged = try merger.merge(
            prepared.statement,
            into: AccountLookup(accounts).account(named: prepared.request.account),
            treatingLookalikesAs: prepared.request.answers.lookalikes,
            isDryRun: true
        )
        guard case .merged(var outcome) = merged else { return ImportResult(merged) }

        outcome.columns = prepared.statement.columns
        return .finished(outcome)
    }

    func write(_ prepared: PreparedStatement) throws -> ImportResult {
        let statement = prepared.statement
        let answers = prepared.request.answers
        let account = try AccountLookup(accounts).account(named: prepared.request.account)

        let merged = try merger.merge(
            statement,
            into: account,
            treatingLookalikesAs: answers.lookalikes
        )
        guard case .merged(var outcome) = merged else { return ImportResult(merged) }

        for answer in answers.all where holdsForNextFile(answer, after: statement) {
            try rememberedAnswers.remember(answer, for: account, layout: prepared.signature.layout)
        }
        try remember(
            KnownSource(accountID: account.id, signature: prepared.signature),
            after: outcome
        )
        try ClosingBalanceKeeper(closingBalances)
            .keep(statement.closingBalance ?? statement.lastBalance, of: account)
        outcome.warnings += try balanceWarnings(for: statement, in: account)
        outcome.columns = statement.columns
        return .finished(outcome)
    }

    /// The same file under another name brings nothing, and must not make an undo step.
    private func remember(_ source: KnownSource, after outcome: ImportOutcome) throws {
        let known = try knownSources.all().filter { $0.accountID == source.accountID }
        let hadLayout = known.contains { $0.signature.layout == source.signature.layout }

        if !known.contains(source), outcome.bringsRows || !hadLayout {
            try knownSources.add(source)
        }
    }

    /// Lookalikes are particular rows, a sheet may be one month, and each file has its own
    /// balances. Signs that a file states in words are reversed only once.
    private func holdsForNextFile(_ answer: StatementAnswer, after statement: BankStatement) -> Bool
    {
        switch answer.topic {
        case .encoding: true
        case .sheet, .lookalikes, .balance: false
        case .signs: statement.signs != .stated
        case .sourceAccount, .columns, .moneyOut, .words, .dateOrder, .decimalMark: true
        }
    }

    private func balanceWarnings(
        for statement: BankStatement,
        in account: Account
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

extension BooksPorts {
    /// Lets a use case ask for the service, as `\.statementImporter`, instead of for its ports.
    var statementImporter: StatementImporter {
        StatementImporter(
            accounts: accounts,
            rememberedAnswers: rememberedAnswers,
            knownSources: knownSources,
            closingBalances: closingBalances,
            merger: statementMerger
        )
    }
}
