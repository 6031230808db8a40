import CoreDomain

/// Gives one category to transactions that a screen has shown, in one undo step.
///
/// A transfer has no category, so any that are among them are passed over.
struct CategoriseTransactionsUseCase: Sendable {
    let books: Books

    /// Nothing is written if any of them has been given another category since it was seen.
    func execute(
        over seen: [Transaction],
        as typedCategory: String,
        consent: Consent
    ) async -> EditResult<[Transaction]> {
        await books.change(\.accounts, \.transactions, \.categories) {
            accounts,
            transactions,
            categories in
            let stored = try seen.map(TransactionLookup(accounts, transactions).current)
            guard stored.map(\.categoryNames) == seen.map(\.categoryNames) else {
                return .changedElsewhere(stored)
            }

            let rows = stored.filter { $0.counterpart == nil }
            guard !rows.isEmpty else { throw AccountsError.isTransfer }
            let category = try CategorySpeller(categories).check(typedCategory)

            // Filling in a missing category needs no consent, because a rule may do the same.
            let losingTheirs = rows.filter { row in
                !row.isUncategorised && row.category != category.name
            }
            let questions = [category.question] + losingTheirs.map(ConsentQuestion.ifReconciled)
            if let question = consent.firstUnanswered(of: questions) {
                return .saved(.needsConsent(question))
            }

            let saved = try rows.map { try save($0, as: category.name, in: transactions) }
            return .saved(.done(Change(saved, .categorisedTransactions(saved, as: category.name))))
        }
    }

    private func save(
        _ transaction: Transaction,
        as category: String,
        in transactions: any TransactionStore
    ) throws -> Transaction {
        var edited = transaction
        edited.category = category
        edited.splits = []
        return try transactions.save(edited)
    }
}
