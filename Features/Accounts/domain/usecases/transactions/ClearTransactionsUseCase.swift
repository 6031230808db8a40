/// Marks transactions as cleared or as uncleared, in one undo step.
struct ClearTransactionsUseCase: Sendable {
    let books: Books

    func execute(
        _ ids: [Transaction.ID],
        isCleared: Bool,
        consent: Consent
    ) async -> ConsentResult<Void> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let chosen = try ids.map(TransactionLookup(accounts, transactions).editable)
            let questions = chosen.map(ConsentQuestion.ifReconciled)
            if let question = consent.firstUnanswered(of: questions) {
                return .needsConsent(question)
            }

            let status: Transaction.Status = isCleared ? .cleared : .uncleared
            let changing = chosen.filter { $0.status != status }
            try transactions.setStatus(status, of: changing.map(\.id))

            let action: BooksAction =
                isCleared ? .clearedTransactions(chosen) : .unclearedTransactions(chosen)
            return .done(Change((), action))
        }
    }
}
