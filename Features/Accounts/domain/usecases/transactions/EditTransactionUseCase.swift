import CoreDomain

/// Changes the parts of a transaction that a draft gives. `TransactionEditor` has the rules.
struct EditTransactionUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// Makes the same edit to each of these, as a command does. Either all change or none.
    func execute(
        _ ids: [Transaction.ID],
        _ draft: TransactionDraft,
        consent: Consent
    ) async -> ConsentResult<[Transaction]> {
        await books.change(\.accounts, \.transactions, \.categories, \.tags) {
            accounts,
            transactions,
            categories,
            tags in
            let lookup = TransactionLookup(accounts, transactions)
            let editor = makeEditor(accounts, transactions, categories)
            let draft = try TagSpeller(tags).respelling(draft)

            for id in ids.distinct {
                let outcome = try editor.apply(draft, to: lookup.editable(id), consent: consent)
                if case .needsConsent(let question) = outcome {
                    return .needsConsent(question)
                }
            }

            // Editing one side of a transfer can change the other, so the rows are read at the end.
            let edited = try ids.distinct.map(lookup.editable)
            return .done(Change(edited, .editedTransactions(edited)))
        }
    }

    /// Edits a transaction that a screen has shown, unless it has changed since.
    func execute(
        over seen: Transaction,
        _ draft: TransactionDraft,
        consent: Consent
    ) async -> EditResult<Transaction> {
        await books.change(\.accounts, \.transactions, \.categories, \.tags) {
            accounts,
            transactions,
            categories,
            tags in
            let stored = try TransactionLookup(accounts, transactions).current(of: seen)
            guard stored == seen else { return .changedElsewhere(stored) }

            let editor = makeEditor(accounts, transactions, categories)
            let draft = try TagSpeller(tags).respelling(draft)
            return .saved(try editor.apply(draft, to: stored, consent: consent))
        }
    }

    private func makeEditor(
        _ accounts: any AccountStore,
        _ transactions: any TransactionStore,
        _ categories: any CategoryStore
    ) -> TransactionEditor {
        TransactionEditor(
            accounts: accounts,
            transactions: transactions,
            categories: categories,
            today: time.today
        )
    }
}
