import CorePresentation

/// Moves money from the selected budget to another, in the month that the screen shows.
struct MoveBudgetForm: ConsentForm {
    enum Field {
        case target, amount
    }

    let source: BudgetProgress
    let moveBudget: MoveBudgetUseCase
    let known: FormSuggestions
    let title = "Move money"

    var introduction: String {
        "From \(source.budget.category), which has \(source.left) left in \(source.month.title)."
    }

    var fields: [FormField<Field>] {
        [
            FormField(.target, "To category"),
            FormField(.amount, "Amount", hint: "such as 50"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<[BudgetProgress]> {
        let draft = BudgetMoveDraft(
            from: source.budget.category,
            to: values[.target],
            amount: values[.amount],
            month: source.month,
            currency: source.budget.currency
        )
        return try await asking(values) { consent in
            await moveBudget.execute(draft, consent: consent)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .target else { return [] }
        return try await known.categories(for: values[.target])
    }

    func field(for error: any Error) -> Field? {
        if case .budget(.tooLittle) = AccountsError(error) {
            return .amount
        }
        return AccountsError(error).isAboutAmount ? .amount : .target
    }

    func field(for question: ConsentQuestion) -> Field? {
        .target
    }
}
