import CoreDomain
import CorePresentation

/// Sets a new budget, or changes the one that it was opened on.
struct BudgetForm: EditForm, ConsentForm {
    typealias Output = Change<Budget>

    enum Field {
        case category, amount, currency, months, rollover, subcategories
    }

    /// How much the form asks.
    enum Extent {
        /// One amount for every month.
        case short
        /// Also the months, the rollover and the subcategories.
        case full
    }

    /// It is `nil` for a new budget.
    let original: Budget?
    /// The month that the screen shows.
    let month: Month
    let extent: Extent
    let setBudget: SetBudgetUseCase
    let known: FormSuggestions
    let title = "Set a budget"

    private var monthChoices: [BudgetMonths] { [.every, .only(month), .from(month)] }

    func fields(showing budget: Budget?) -> [FormField<Field>] {
        let amount = budget?.amount(in: month)?.decimal ?? ""
        let amountLabel = extent == .short ? "Each month" : "Amount"
        let currency = budget?.currency.code ?? ""
        let months = budget?.monthsSharingAmount(of: month) ?? .every
        let shortFields: [FormField<Field>] = [
            FormField(.category, "Category", text: budget?.category ?? ""),
            FormField(.amount, amountLabel, text: amount, hint: "such as 400"),
            FormField(.currency, "Currency", text: currency, hint: "that of your oldest account"),
        ]
        guard extent == .full else { return shortFields }

        return shortFields + [
            FormField(.months, "Months", .choice(monthChoices.map(label)), text: label(months)),
            .yesOrNo(.rollover, "Rolls over", isYes: budget?.rollsOver(in: month) ?? false),
            .yesOrNo(.subcategories, "Subcategories", isYes: budget?.coversSubcategories ?? true),
        ]
    }

    func save(
        _ values: FormValues<Field>,
        over seen: Budget?
    ) async throws -> EditOutcome<Budget?, Change<Budget>> {
        var draft = BudgetDraft(
            category: values[.category],
            amount: values[.amount],
            currency: try values.currency(in: .currency),
            months: monthChoices.first { label($0) == values[.months] } ?? .every,
            rollsOver: values.changedAnswer(in: .rollover),
            coversSubcategories: values.changedAnswer(in: .subcategories)
        )
        if let seen, Name.isSame(draft.category, seen.category), draft.currency == seen.currency {
            if values.changed(.amount) == nil, values.changed(.months) == nil {
                draft.amount = nil
            }
            return try await change(seen, to: draft, values)
        }

        // Another category or currency makes another budget, and leaves the shown one alone.
        if seen != nil {
            draft.rollsOver = values.isYes(.rollover)
            draft.coversSubcategories = values.isYes(.subcategories)
        }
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

    private func change(
        _ seen: Budget,
        to draft: BudgetDraft,
        _ values: FormValues<Field>
    ) async throws -> EditOutcome<Budget?, Change<Budget>> {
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

    private func label(_ months: BudgetMonths) -> String {
        switch months {
        case .every: "every month"
        case .only(let month): "only \(month)"
        case .from(let month): "from \(month) on"
        }
    }
}
