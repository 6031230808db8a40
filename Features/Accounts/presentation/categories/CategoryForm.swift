import CorePresentation

struct CategoryForm: Form {
    enum Field { case category }

    let row: Transaction
    let edit: EditTransactionUseCase
    let completer: Completer
    let title = "Category"
    let fields = [FormField(Field.category, "Category", hint: "a known one, or a new one")]

    var introduction: String { "\(row.date)  \(row.label)" }

    func submit(_ values: FormValues<Field>) async throws -> Change<Transaction> {
        let draft = TransactionDraft(category: try Name.checked(values[.category]))
        return try await asking(values) { await edit.execute(row.id, draft, consent: $0) }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await completer.known.categories(for: values[field])
    }

    func field(for error: any Error) -> Field? { .category }
}
