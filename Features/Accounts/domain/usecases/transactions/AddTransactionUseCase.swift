import CoreDomain

/// Adds a transaction. The rules may rename it, and give it a category if it has none.
struct AddTransactionUseCase: Sendable {
    let books: Books
    let time: any TimeSource

    func execute(_ draft: TransactionDraft, consent: Consent) async -> ConsentResult<Transaction> {
        await books.change(\.accounts, \.transactions, \.categories, \.rules, \.tags) {
            accounts,
            transactions,
            categories,
            rules,
            tags in
            let account = try AccountLookup(accounts).openAccount(named: draft.account ?? "")
            var transaction = try makeTransaction(from: draft, in: account)
            transaction.tags = try Tag.checked(TagSpeller(tags).respelling(draft).addedTags)

            let typedCategory = try draft.category?.nonBlank.map(CategorySpeller(categories).check)
            transaction.category = typedCategory?.name
            try RuleMatcher(rules.all()).apply(to: &transaction)

            let questions = [typedCategory?.question, .ifFar(transaction.date, today: time.today)]
            if let question = consent.firstUnanswered(of: questions) {
                return .needsConsent(question)
            }

            let saved = try transactions.save(transaction)
            return .done(Change(saved, .addedTransaction(saved)))
        }
    }

    private func makeTransaction(
        from draft: TransactionDraft,
        in account: Account
    ) throws -> Transaction {
        guard let payee = draft.payee?.trimmed, payee.isVisible else {
            throw AccountsError.missingPayee
        }
        var transaction = Transaction(
            in: account,
            date: draft.date ?? time.today,
            amount: try Money(typed: draft.amount ?? "", account.currency),
            payee: payee
        )
        transaction.note = draft.note?.trimmed ?? ""
        transaction.status = draft.isCleared == true ? .cleared : .uncleared
        return transaction
    }
}
