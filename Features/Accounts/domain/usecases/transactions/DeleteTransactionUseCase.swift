/// Deletes a transaction. Deleting one side of a transfer deletes both.
struct DeleteTransactionUseCase: Sendable {
    let books: Books

    func execute(_ id: Transaction.ID, consent: Consent) async -> ConsentResult<Transaction> {
        await books.change(\.accounts, \.transactions) { accounts, transactions in
            let lookup = TransactionLookup(accounts, transactions)
            let transaction = try lookup.editable(id)
            var sides = [transaction]
            if let counterpart = transaction.counterpart {
                sides.append(try lookup.editable(counterpart.id))
            }

            let questions = sides.map(ConsentQuestion.ifReconciled)
            if let question = consent.firstUnanswered(of: questions) {
                return .needsConsent(question)
            }

            for side in sides {
                try transactions.delete(side)
            }
            return .done(Change(transaction, .deletedTransaction(transaction)))
        }
    }
}
