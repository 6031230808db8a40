import CoreDomain
import CorePresentation

struct CategoryForm: EditForm, ConsentForm {
    typealias Output = Change<Transaction>

    enum Field { case category }

    let original: Transaction
    let edit: EditTransactionUseCase
    let completer: Completer
    let title = "Category"

    var introduction: String { "\(original.date)  \(original.label)" }

    func fields(showing row: Transaction) -> [FormField<Field>] {
        [
            FormField(
                .category,
                "Category",
                text: TransactionRow(of: row).category,
                hint: "a known one, or a new one"
            )
        ]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: Transaction
    ) async throws -> EditOutcome<Transaction, Change<Transaction>> {
        let draft = TransactionDraft(category: try Name.checked(values[.category]))
        return try await askingToEdit(values) { consent in
            await edit.execute(over: seen, draft, consent: consent)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await completer.known.categories(for: values[field])
    }

    func field(for error: any Error) -> Field? { .category }
    func field(for question: ConsentQuestion) -> Field? { .category }
}
