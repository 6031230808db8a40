import CoreDomain
import CorePresentation

/// Shows all the details of a transaction, and saves those that the user changes.
struct EditTransactionForm: EditForm, TransactionForm {
    typealias Output = Change<Transaction>

    let original: Transaction
    /// The names of the accounts that it could move to.
    let accounts: [String]
    let editTransaction: EditTransactionUseCase
    let known: FormSuggestions
    let knownTags: TagSuggestions
    let time: any TimeSource
    let title = "Details"

    var introduction: String {
        original.originalPayee.map { "The bank's text: \($0)" } ?? ""
    }

    func fields(showing transaction: Transaction) -> [FormField<TransactionField>] {
        let category = transaction.category ?? ""
        return [
            FormField(.payee, "Payee", text: transaction.payee),
            FormField(.amount, "Amount", text: transaction.amount.decimal),
            FormField(.category, "Category", text: category, hint: categoryHint(for: transaction)),
            FormField(.date, "Date", text: transaction.date.description),
            FormField.textArea(.note, "Note", text: transaction.note),
            FormField(.account, "Account", .choice(accounts), text: transaction.accountName),
            FormField(.tags, "Tags", text: Tag.list(of: transaction.tags), hint: "none"),
        ]
    }

    func save(
        _ values: FormValues<TransactionField>,
        over seen: Transaction
    ) async throws -> EditOutcome<Transaction, Change<Transaction>> {
        var draft = TransactionDraft(
            account: values.changed(.account),
            amount: values.changed(.amount),
            payee: values.changed(.payee),
            category: values.changed(.category),
            note: values.changed(.note)
        )
        if values.changed(.date) != nil {
            draft.date = try values.day(.date, time)
        }
        if let tags = values.changed(.tags) {
            draft.addedTags = Tag.names(in: tags)
            draft.removedTags = seen.tags
        }

        // A split leaves the category field empty, so `EditForm` cannot see that it has changed.
        let wasSplitElsewhere = !seen.splits.isEmpty && seen.splits != original.splits
        if draft.category != nil, wasSplitElsewhere {
            try values.confirm(
                "This was split elsewhere while this form was open. Saving replaces the split.",
                at: .category
            )
        }
        return try await askingToEdit(values) { consent in
            await editTransaction.execute(over: seen, draft, consent: consent)
        }
    }

    /// A split or a transfer has no one category to edit, so the hint says what it has.
    private func categoryHint(for transaction: Transaction) -> String {
        let isSplitOrTransfer = !transaction.splits.isEmpty || transaction.counterpart != nil
        return isSplitOrTransfer ? transaction.categoryText : "none"
    }
}
