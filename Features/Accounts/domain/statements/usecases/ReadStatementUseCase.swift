import CoreDomain

/// Reads a file for an account, and turns whatever neither the file nor an answer settles into a question.
struct ReadStatementUseCase: Sendable {
    let books: Books

    func execute(_ file: StatementFile, _ request: ImportRequest) async -> Result<
        BankStatement, AccountsError
    > {
        await .catching {
            let (account, remembered) = try await books.read(\.accounts, \.rememberedAnswers) {
                accounts,
                rememberedAnswers in
                let account = try AccountLookup(accounts).openAccount(named: request.account)
                return (
                    account,
                    StatementAnswers(
                        try rememberedAnswers.answers(for: account, layout: file.layout)
                    )
                )
            }.get()
            var (answers, recalled) = (request.answers, [StatementAnswer]())
            func recall(_ answer: StatementAnswer) {
                answers.add(answer)
                recalled.append(answer)
            }
            if answers.columns == nil, let columns = remembered.columns {
                recall(.columns(columns))
            }
            if answers.moneyOut == nil, let word = remembered.moneyOut { recall(.moneyOut(word)) }
            var statement = try file.read(in: account.currency, answers: answers)
            // An earlier answer counts only where this file leaves the same doubt: what the file proves comes first.
            while let doubt = statement.doubts.first {
                guard let answer = doubt.first(where: remembered.all.contains),
                    !recalled.contains(answer)
                else {
                    throw try question(doubt, about: file, account, answers)
                }
                recall(answer)
                statement = try file.read(in: account.currency, answers: answers)
            }
            if answers.invert == nil, statement.signs != .stated, let invert = remembered.invert {
                recall(.invert(invert))
            }
            if answers.invert == nil, !statement.rows.isEmpty, statement.looksReversed(for: account)
            {
                throw try question([.invert(true), .invert(false)], about: file, account, answers)
            }
            if answers.invert == true { statement.invert() }
            if answers.invert == nil, answers.moneyOut == nil, statement.isAllMoneyIn {
                statement.warnings.append(.allMoneyIn)
            }
            statement.warnings += recalled.map(ImportWarning.remembered)

            let unreadable = statement.skipped.filter(\.isUnreadable)
            guard unreadable.isEmpty || request.skipsUnreadable else {
                throw AccountsError.statement(.unreadable(unreadable))
            }
            return statement
        }
    }

    private func question(
        _ doubt: [StatementAnswer],
        about file: StatementFile,
        _ account: Account,
        _ given: StatementAnswers
    ) throws -> AccountsError {
        let choices = try doubt.enumerated().map { index, answer in
            let answers = StatementAnswers(given.all + [answer])
            var statement: BankStatement?
            do {
                // A preview costs a reading of the whole file.
                if index < 8 { statement = try file.read(in: account.currency, answers: answers) }
            } catch AccountsError.statement(.otherCurrency) {
                // Choosing that account will say so.
            }
            if answers.invert == true { statement?.invert() }
            let preview = statement?.rows.prefix(3).map { $0.transaction(in: account) } ?? []
            return StatementQuestion.Choice(answer: answer, preview: preview)
        }
        return .statement(.question(StatementQuestion(choices: choices)))
    }
}
