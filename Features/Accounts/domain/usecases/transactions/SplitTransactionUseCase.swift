import CoreDomain

/// Shares a transaction out among categories. One part may have no amount, and gets the rest.
struct SplitTransactionUseCase: Sendable {
    let books: Books

    /// Splits the transaction with this id, as a command does.
    func execute(
        _ id: Transaction.ID,
        into parts: [SplitDraft],
        consent: Consent
    ) async -> ConsentResult<Transaction> {
        await books.change(\.accounts, \.transactions, \.categories) {
            accounts,
            transactions,
            categories in
            let stored = try TransactionLookup(accounts, transactions).editable(id)
            return try split(stored, into: parts, consent: consent, transactions, categories)
        }
    }

    /// Splits a transaction that a screen has shown, unless it has changed since.
    func execute(
        over seen: Transaction,
        into parts: [SplitDraft],
        consent: Consent
    ) async -> EditResult<Transaction> {
        await books.change(\.accounts, \.transactions, \.categories) {
            accounts,
            transactions,
            categories in
            let stored = try TransactionLookup(accounts, transactions).current(of: seen)
            guard stored == seen else { return .changedElsewhere(stored) }
            return .saved(
                try split(stored, into: parts, consent: consent, transactions, categories)
            )
        }
    }

    private func split(
        _ stored: Transaction,
        into parts: [SplitDraft],
        consent: Consent,
        _ transactions: any TransactionStore,
        _ categories: any CategoryStore
    ) throws -> ConsentOutcome<Transaction> {
        guard stored.counterpart == nil else { throw AccountsError.isTransfer }
        guard parts.count > 1 else { throw AccountsError.tooFewParts }
        let amounts = try SplitCalculator(total: stored.amount).amounts(of: parts)
        let checked = try CategorySpeller(categories).check(all: parts.map(\.category))
        if let question = consent.firstUnanswered(of: [checked.question, .ifReconciled(stored)]) {
            return .needsConsent(question)
        }

        var transaction = stored
        transaction.category = nil
        transaction.splits = zip(checked.names, amounts).map(Transaction.Split.init)
        try transactions.save(transaction)
        return .done(Change(transaction, .splitTransaction(transaction)))
    }
}
