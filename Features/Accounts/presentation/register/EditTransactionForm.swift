import CoreDomain
import CorePresentation

struct EditTransactionForm: EditForm, TransactionForm {
    typealias Output = Change<Transaction>

    let original: Transaction
    let accounts: [String]
    let edit: EditTransactionUseCase
    let completer: Completer
    let time: any TimeSource
    let title = "Details"

    func fields(showing row: Transaction) -> [FormField<TransactionField>] {
        let hint =
            row.isUncategorised || row.category != nil ? "none" : TransactionRow(of: row).category
        return [
            FormField(.payee, "Payee", text: row.payee),
            FormField(.amount, "Amount", text: row.amount.decimal),
            FormField(.category, "Category", text: row.category ?? "", hint: hint),
            FormField(.date, "Date", text: row.date.description),
            FormField(.note, "Note", text: row.note),
            FormField(.account, "Account", .choice(accounts), text: row.accountName),
        ]
    }

    func save(
        _ values: FormValues<TransactionField>,
        over seen: Transaction
    ) async throws -> EditOutcome<Transaction, Change<Transaction>> {
        let draft = TransactionDraft(
            account: values.changed(.account),
            date: values.changed(.date) == nil ? nil : try values.day(.date, time),
            amount: values.changed(.amount),
            payee: values.changed(.payee),
            category: values.changed(.category),
            note: values.changed(.note)
        )
        // A split leaves the category field empty, so `EditForm` cannot see that it has changed.
        if draft.category != nil, !seen.splits.isEmpty, seen.splits != original.splits {
            try values.confirm(
                "This was split elsewhere while this form was open. Saving replaces the split.",
                at: .category
            )
        }
        return try await askingToEdit(values) { consent in
            await edit.execute(over: seen, draft, consent: consent)
        }
    }
}
