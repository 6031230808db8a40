import CorePresentation

struct RuleForm: ConsentForm {
    enum Field { case text, category }

    let example: Transaction?
    let add: AddRuleUseCase
    let completer: Completer
    let title = "New rule"
    let introduction = "It gives its category to new transactions, and to old ones that have none."

    var fields: [FormField<Field>] {
        [
            FormField(
                .text,
                "Payee contains",
                text: example.map { Rule.text(toMatch: $0.payee) } ?? ""
            ),
            FormField(.category, "Category", text: example?.category ?? ""),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<AddRuleUseCase.Outcome> {
        try await asking(values) {
            await add.execute(values[.text], category: values[.category], consent: $0)
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        try await field == .text
            ? completer.known.payees(for: values[field])
            : completer.known.categories(for: values[field])
    }

    func field(for question: ConsentQuestion) -> Field? { .category }

    func field(for error: any Error) -> Field? {
        AccountsError(error) == .missingRuleText ? .text : .category
    }
}
