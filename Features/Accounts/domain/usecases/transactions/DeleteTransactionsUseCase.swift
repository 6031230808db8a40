/// Deletes transactions, in one undo step. Deleting one side of a transfer deletes both.
struct DeleteTransactionsUseCase: Sendable {
    let books: Books

    func execute(_ ids: [Transaction.ID], consent: Consent) async -> ConsentResult<[Transaction]> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let lookup = TransactionLookup(accounts, transactions)
            let chosen = try ids.distinct.map(lookup.editable)
            let otherSides = try chosen.compactMap(\.counterpart?.id).map(lookup.editable)

            let questions = (chosen + otherSides).map(ConsentQuestion.ifReconciled)
            if let question = consent.firstUnanswered(of: questions) {
                return .needsConsent(question)
            }

            for transaction in chosen + otherSides {
                try transactions.delete(transaction)
            }
            return .done(Change(chosen, .deletedTransactions(chosen)))
        }
    }
}
