import CoreDomain
import CorePresentation

/// Sets a new budget, or changes the one that it was opened on.
struct BudgetForm: EditForm, ConsentForm {
    typealias Output = Change<Budget>

    enum Field { case category, amount, currency }

    let original: Budget?
    let set: SetBudgetUseCase
    let completer: Completer
    let title = "Set a budget"

    func fields(showing budget: Budget?) -> [FormField<Field>] {
        [
            FormField(.category, "Category", text: budget?.category ?? ""),
            FormField(
                .amount,
                "Each month",
                text: budget?.limit.decimal ?? "",
                hint: "such as 400"
            ),
            FormField(
                .currency,
                "Currency",
                text: budget?.currency.code ?? "",
                hint: "that of your oldest account"
            ),
        ]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: Budget?
    ) async throws -> EditOutcome<Budget?, Change<Budget>> {
        var draft = BudgetDraft(
            category: values[.category],
            amount: values[.amount],
            currency: try values.parsed(.currency) { try $0.nonBlank.map(Currency.init(_:)) }
        )
        // Another category or currency makes another budget, and leaves the shown one alone.
        guard let seen, Name.isSame(draft.category, seen.category), draft.currency == seen.currency
        else {
            return .saved(try await asking(values) { await set.execute(draft, consent: $0) })
        }

        draft.amount = values.changed(.amount) ?? seen.limit.decimal
        let outcome = try await askingToEdit(values) { consent in
            await set.execute(over: seen, draft, consent: consent)
        }
        switch outcome {
        case .saved(let change):
            return .saved(change)
        case .changedElsewhere(let stored):
            return .changedElsewhere(stored)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        field == .category ? try await completer.known.categories(for: values[field]) : []
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .amount : .category
    }

    func field(for question: ConsentQuestion) -> Field? { .category }
}
