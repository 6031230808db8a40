import CoreDomain
import CorePresentation

/// Adds a transaction to an account.
struct AddTransactionForm: TransactionForm {
    let account: String
    /// The date of the entry before this one, so that a past month needs no retyping.
    let lastDate: CalendarDay?
    let addTransaction: AddTransactionUseCase
    let known: FormSuggestions
    let knownTags: TagSuggestions
    let time: any TimeSource

    var title: String { "Add to \(account)" }

    var fields: [FormField<TransactionField>] {
        let dateHint = "today, unless you type yesterday or YYYY-MM-DD"
        return [
            FormField(.payee, "Payee", hint: "who was paid, or who paid"),
            FormField(.amount, "Amount", hint: "-12.50 for money out, +12.50 for money in"),
            FormField(.category, "Category", hint: "none"),
            FormField(.date, "Date", text: initialDateText, hint: dateHint),
            FormField.textArea(.note, "Note"),
            FormField(.tags, "Tags", hint: "none, or several with commas between"),
        ]
    }

    func submit(_ values: FormValues<TransactionField>) async throws -> Change<Transaction> {
        let draft = TransactionDraft(
            account: account,
            date: try values.day(.date, time),
            amount: values[.amount],
            payee: values[.payee],
            category: values[.category],
            note: values[.note],
            addedTags: Tag.names(in: values[.tags])
        )

        try values.confirmSign(ofAmountIn: .amount)
        return try await asking(values) { consent in
            await addTransaction.execute(draft, consent: consent)
        }
    }

    /// Proposes the payee's usual category. The date is proposed too, so that typing replaces it.
    func proposals(
        after field: TransactionField,
        in values: FormValues<TransactionField>
    ) async throws -> [TransactionField: String] {
        let category = try await known.usualCategory(of: values[.payee])
        return [.category: category ?? "", .date: initialDateText]
    }

    /// An empty field stands for today.
    private var initialDateText: String {
        guard let lastDate, lastDate != time.today else { return "" }
        return lastDate.description
    }
}
