import CoreDomain
import CorePresentation

/// Gives a typed category to a transaction in the queue.
struct CategoryForm: EditForm, ConsentForm {
    typealias Output = Change<Transaction>

    enum Field {
        case category
    }

    let original: Transaction
    let editTransaction: EditTransactionUseCase
    let known: FormSuggestions
    let title = "Category"

    var introduction: String { "\(original.date)  \(original.label)" }

    func fields(showing transaction: Transaction) -> [FormField<Field>] {
        let hint = "a known one, or a new one"
        return [FormField(.category, "Category", text: transaction.categoryText, hint: hint)]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: Transaction
    ) async throws -> EditOutcome<Transaction, Change<Transaction>> {
        // The field opens empty, so this also refuses a form in which nothing was changed.
        let draft = TransactionDraft(category: try Name.checked(values[.category]))
        return try await askingToEdit(values) { consent in
            await editTransaction.execute(over: seen, draft, consent: consent)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await known.categories(for: values[.category])
    }

    func field(for error: any Error) -> Field? {
        .category
    }

    func field(for question: ConsentQuestion) -> Field? {
        .category
    }
}
