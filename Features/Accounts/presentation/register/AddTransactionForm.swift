import CoreDomain
import CorePresentation

struct AddTransactionForm: TransactionForm {
    let account: String
    /// The date to start with, so that a past month needs no retyping.
    let lastDate: CalendarDay?
    let add: AddTransactionUseCase
    let completer: Completer
    let time: any TimeSource

    var title: String { "Add to \(account)" }

    var fields: [FormField<TransactionField>] {
        [
            FormField(.payee, "Payee", hint: "who was paid, or who paid"),
            FormField(.amount, "Amount", hint: "-12.50 for money out, +12.50 for money in"),
            FormField(.category, "Category", hint: "none"),
            FormField(
                .date,
                "Date",
                text: date,
                hint: "today, unless you type yesterday or YYYY-MM-DD"
            ),
            FormField(.note, "Note"),
        ]
    }

    func submit(_ values: FormValues<TransactionField>) async throws -> Change<Transaction> {
        let draft = TransactionDraft(
            account: account,
            date: try values.day(.date, time),
            amount: values[.amount],
            payee: values[.payee],
            category: values[.category],
            note: values[.note]
        )
        // Most entries are spending, so a forgotten minus is the likeliest slip.
        if values[.amount].contains(where: \.isNumber), !values[.amount].hasSign {
            try values.confirm("With no minus, this is money in.", at: .amount)
        }
        return try await asking(values) { await add.execute(draft, consent: $0) }
    }

    /// The date is proposed too, so that typing replaces it.
    func proposals(after field: TransactionField, in values: FormValues<TransactionField>)
        async throws
        -> [TransactionField: String]
    {
        [.category: try await completer.known.category(for: values[.payee]) ?? "", .date: date]
    }

    private var date: String { lastDate == time.today ? "" : lastDate?.description ?? "" }
}
