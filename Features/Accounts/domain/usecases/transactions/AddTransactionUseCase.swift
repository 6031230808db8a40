import CoreDomain

/// A transaction that is given no category takes one from the rules.
struct AddTransactionUseCase: Sendable {
    let repository: any BooksRepository
    let time: any TimeSource

    func execute(_ draft: TransactionDraft, consent: Consent) async -> Result<
        Change<Transaction>, AccountsError
    > {
        await repository.change { books in
            let account = try books.openAccount(named: draft.account ?? "")
            let date = draft.date ?? time.today
            guard let payee = draft.payee?.trimmed, payee.isVisible else {
                throw AccountsError.missingPayee
            }
            let amount = try Money(typed: draft.amount ?? "", account.currency)
            var transaction = Transaction(in: account, date: date, amount: amount, payee: payee)
            transaction.note = draft.note?.trimmed ?? ""
            transaction.status = draft.isCleared == true ? .cleared : .uncleared
            transaction.category =
                try draft.category?.nonBlank.map { try books.category(typed: $0, with: consent) }
                ?? RuleMatcher(books.rules()).category(for: payee)
            try consent.allow(date, today: time.today)
            let saved = try books.save(transaction)
            return Change(
                saved,
                "Added \(saved.label)" + (saved.category.map { ", as \($0)" } ?? "")
            )
        }
    }
}
