import CoreDomain

/// Reads another program's export, or finds what the user must first say about it.
struct ReadForeignBooksUseCase: Sendable {
    /// How a reading ended.
    enum Reading: Equatable, Sendable {
        case read(ForeignBooks)
        case needsAnswer(StatementQuestion)
    }

    let books: Books
    let source: any ForeignBooksSource

    /// Without a currency, amounts that name none are in the one that the books mostly use.
    func execute(
        _ path: String,
        currency chosen: Currency?,
        answers: StatementAnswers
    ) async -> Result<Reading, AccountsError> {
        await .catching {
            let file = try await source.open(path).get()
            let accounts = try await books.read(\.accounts) { try $0.all() }.get()
            let currency = chosen ?? accounts.usualCurrency

            let foreign = try file.read(currency, answers)
            if let ambiguity = foreign.ambiguity {
                let choices = try ambiguity.answers.map { answer in
                    let reading = try file.read(currency, StatementAnswers(answers.all + [answer]))
                    return StatementQuestion.Choice(answer: answer, preview: preview(of: reading))
                }
                return .needsAnswer(StatementQuestion(choices: choices))
            }
            try foreign.check()
            return .read(foreign)
        }
    }

    private func preview(of foreign: ForeignBooks) -> [Transaction] {
        foreign.records.prefix(StatementQuestion.previewedRows).compactMap { record in
            guard let account = foreign.accounts.first(where: { $0.name == record.account }),
                let part = record.parts.first
            else { return nil }

            let amount = Money(part.amount, account.currency)
            return Transaction(in: account, date: record.date, amount: amount, payee: record.payee)
        }
    }
}
