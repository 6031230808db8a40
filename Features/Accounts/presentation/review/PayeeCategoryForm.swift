import CoreDomain
import CorePresentation

/// Gives a typed category to all the transactions of one or more payees in the review.
struct PayeeCategoryForm: ConsentForm {
    enum Field {
        case category
    }

    let groups: [PayeeGroup]
    let acceptReview: AcceptReviewUseCase
    let known: FormSuggestions
    let title = "Category"
    let fields = [FormField(Field.category, "Category", hint: "a known one, or a new one")]

    var introduction: String {
        let count = groups.reduce(0) { sum, group in sum + group.rows.count }
        let payees = groups.count == 1 ? groups[0].latest.payee : groups.count.counting("payee")
        return "For \(count.counting("transaction")) of \(payees)."
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<ReviewAction> {
        let items = groups.map { group in
            var chosen = group
            chosen.suggestion = CategorySuggestion(category: values[.category], isConfident: true)
            return ReviewItem.payee(chosen)
        }
        return try await asking(values) { consent in
            await acceptReview.execute(items, consent: consent)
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
