import CorePresentation

/// Adds a rule that gives a payee's transactions a category.
struct RuleForm: ConsentForm {
    enum Field {
        case text, category
    }

    /// A transaction whose payee and category fill the form in.
    let example: Transaction?
    let addRule: AddRuleUseCase
    let known: FormSuggestions
    let title = "New rule"
    let introduction = "It gives its category to new transactions, and to old ones that have none."

    var fields: [FormField<Field>] {
        let rule = example.map(RuleRow.init(repeating:))
        return [
            FormField(.text, "Payee contains", text: rule?.text ?? ""),
            FormField(.category, "Category", text: rule?.category ?? ""),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<AddRuleUseCase.Outcome> {
        try await asking(values) { consent in
            await addRule.execute(values[.text], category: values[.category], consent: consent)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        switch field {
        case .text:
            try await known.payees(for: values[.text])
        case .category:
            try await known.categories(for: values[.category])
        }
    }

    func field(for question: ConsentQuestion) -> Field? {
        .category
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error) == .missingRuleText ? .text : .category
    }
}
