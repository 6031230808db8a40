import CoreDomain
import CorePresentation

/// Gives a typed category to one transaction, or to all the marked ones.
struct CategoryForm: EditForm, ConsentForm {
    typealias Output = Change<[Transaction]>

    enum Field {
        case category
    }

    let original: [Transaction]
    let categoriseTransactions: CategoriseTransactionsUseCase
    let known: FormSuggestions
    let title = "Category"

    var introduction: String {
        guard original.count == 1 else {
            return "For \(original.count.counting("transaction")). Transfers are left as they are."
        }
        return "\(original[0].date)  \(original[0].label)"
    }

    func fields(showing transactions: [Transaction]) -> [FormField<Field>] {
        let text = sharedCategory(of: transactions) ?? ""
        return [FormField(.category, "Category", text: text, hint: "a known one, or a new one")]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: [Transaction]
    ) async throws -> EditOutcome<[Transaction], Change<[Transaction]>> {
        // Splits and mixed categories leave the field empty, so `EditForm` cannot see them change.
        let wasChangedElsewhere = seen.map(\.categoryNames) != original.map(\.categoryNames)
        if wasChangedElsewhere, sharedCategory(of: seen) == nil {
            try values.confirm(
                "A category was changed elsewhere while this form was open. Saving replaces it.",
                at: .category
            )
        }

        return try await askingToEdit(values) { consent in
            await categoriseTransactions.execute(
                over: seen,
                as: values[.category],
                consent: consent
            )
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

    private func sharedCategory(of transactions: [Transaction]) -> String? {
        let categories = transactions.map(\.category).distinct
        return categories.count == 1 ? categories[0] : nil
    }
}
