import CoreDomain
import CorePresentation

struct AddTransactionForm: Form {
    enum Field { case payee, amount, category, date, note }

    let account: String
    let add: AddTransactionUseCase
    let completer: Completer
    let time: any TimeSource
    let fields = [
        FormField(Field.payee, "Payee", hint: "who was paid, or who paid"),
        FormField(.amount, "Amount", hint: "-12.50 for money out, +12.50 for money in"),
        FormField(.category, "Category", hint: "none"),
        FormField(.date, "Date", hint: "today, unless you type yesterday or YYYY-MM-DD"),
        FormField(.note, "Note"),
    ]

    var title: String { "Add to \(account)" }

    func submit(_ values: FormValues<Field>) async throws -> Change<Transaction> {
        let draft = TransactionDraft(
            account: account, date: try values.day(.date, time), amount: values[.amount], payee: values[.payee],
            category: values[.category], note: values[.note])
        // Most entries are spending, so a forgotten minus is the likeliest slip.
        if values[.amount].first?.isNumber == true {
            try values.confirm("With no minus, this is money in.", at: .amount)
        }
        return try await values.asking(categoryAt: .category) { await add.execute(draft, consent: $0) }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        switch field {
        case .payee: try await completer.known.payees(for: values[field])
        case .category: try await completer.known.categories(for: values[field])
        default: []
        }
    }

    func proposals(after field: Field, in values: FormValues<Field>) async throws -> [Field: String] {
        [.category: try await completer.known.category(for: values[.payee]) ?? ""]
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error) == .missingPayee ? .payee : AccountsError(error).isAboutAmount ? .amount : nil
    }

}
