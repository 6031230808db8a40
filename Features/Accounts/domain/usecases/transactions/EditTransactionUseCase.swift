import CoreDomain

/// Changes the parts of a transaction that a draft gives. `TransactionEditor` has the rules.
struct EditTransactionUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    /// Edits the transaction with this id, as a command does.
    func execute(
        _ id: Transaction.ID,
        _ draft: TransactionDraft,
        consent: Consent
    ) async -> ConsentResult<Transaction> {
        await books.change(\.accounts, \.transactions, \.categories) {
            accounts,
            transactions,
            categories in
            let stored = try TransactionLookup(accounts, transactions).editable(id)

            let editor = makeEditor(accounts, transactions, categories)
            return try editor.apply(draft, to: stored, consent: consent)
        }
    }

    /// Edits a transaction that a screen has shown, unless it has changed since.
    func execute(
        over seen: Transaction,
        _ draft: TransactionDraft,
        consent: Consent
    ) async -> EditResult<Transaction> {
        await books.change(\.accounts, \.transactions, \.categories) {
            accounts,
            transactions,
            categories in
            let stored = try TransactionLookup(accounts, transactions).current(of: seen)
            guard stored == seen else { return .changedElsewhere(stored) }

            let editor = makeEditor(accounts, transactions, categories)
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
