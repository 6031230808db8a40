import CoreDomain
import CorePresentation

/// Sets a new budget, or changes the one that it was opened on.
struct BudgetForm: EditForm, ConsentForm {
    typealias Output = Change<Budget>

    enum Field {
        case category, amount, currency
    }

    /// It is `nil` for a new budget.
    let original: Budget?
    let setBudget: SetBudgetUseCase
    let known: FormSuggestions
    let title = "Set a budget"

    func fields(showing budget: Budget?) -> [FormField<Field>] {
        let amount = budget?.limit.decimal ?? ""
        let currency = budget?.currency.code ?? ""
        return [
            FormField(.category, "Category", text: budget?.category ?? ""),
            FormField(.amount, "Each month", text: amount, hint: "such as 400"),
            FormField(.currency, "Currency", text: currency, hint: "that of your oldest account"),
        ]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: Budget?
    ) async throws -> EditOutcome<Budget?, Change<Budget>> {
        let draft = BudgetDraft(
            category: values[.category],
            amount: values[.amount],
            currency: try values.currency(in: .currency)
        )
        if let seen, Name.isSame(draft.category, seen.category), draft.currency == seen.currency {
            return try await changeAmount(of: seen, with: values)
        }

        // Another category or currency makes another budget, and leaves the shown one alone.
        let change = try await asking(values) { consent in
            await setBudget.execute(draft, consent: consent)
        }
        return .saved(change)
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .category else { return [] }
        return try await known.categories(for: values[.category])
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .amount : .category
    }

    func field(for question: ConsentQuestion) -> Field? {
        .category
    }

    private func changeAmount(
        of seen: Budget,
        with values: FormValues<Field>
    ) async throws -> EditOutcome<Budget?, Change<Budget>> {
        let draft = BudgetDraft(
            category: seen.category,
            amount: values.changed(.amount) ?? seen.limit.decimal,
            currency: seen.currency
        )
        let outcome = try await askingToEdit(values) { consent in
            await setBudget.execute(over: seen, draft, consent: consent)
        }

        // This form's row is optional, so the outcome is made again with that type.
        switch outcome {
        case .saved(let change):
            return .saved(change)
        case .changedElsewhere(let stored):
            return .changedElsewhere(stored)
        }
    }
}
