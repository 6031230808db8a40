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
            let editor = try makeEditor(for: draft, accounts, transactions, categories, tags)

            for id in ids.distinct {
                let outcome = try editor.apply(to: lookup.editable(id), consent: consent)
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

            let editor = try makeEditor(for: draft, accounts, transactions, categories, tags)
            return .saved(try editor.apply(to: stored, consent: consent))
        }
    }

    /// Spelling a category takes a pass over the books, so it is done once for all the rows.
    private func makeEditor(
        for draft: TransactionDraft,
        _ accounts: any AccountStore,
        _ transactions: any TransactionStore,
        _ categories: any CategoryStore,
        _ tags: any TagStore
    ) throws -> TransactionEditor {
        TransactionEditor(
            draft: try TagSpeller(tags).respelling(draft),
            category: try draft.category?.nonBlank.map(CategorySpeller(categories).check),
            accounts: accounts,
            transactions: transactions,
            today: time.today
        )
    }
}
