import CorePresentation

/// Adds a rule that gives a payee's transactions a category, a tidy name or both.
struct RuleForm: ConsentForm {
    enum Field {
        case text, payee, category
    }

    /// What the form starts with.
    let example: RuleDraft?
    let addRule: AddRuleUseCase
    let known: FormSuggestions
    let title = "New rule"
    let introduction = "It applies to new transactions, and to old ones that you have not changed."
    let extraFields: Set<Field> = [.payee]

    var fields: [FormField<Field>] {
        [
            FormField(.text, "Payee contains", text: example?.text ?? ""),
            FormField(.category, "Category", text: example?.category ?? ""),
            FormField(.payee, "Rename to", hint: "a tidy payee, if you want one"),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<AddRuleUseCase.Outcome> {
        let draft = RuleDraft(
            text: values[.text],
            category: values[.category],
            payee: values[.payee]
        )
        return try await asking(values) { consent in
            await addRule.execute(draft, consent: consent)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        switch field {
        case .text, .payee:
            try await known.payees(for: values[field])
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
