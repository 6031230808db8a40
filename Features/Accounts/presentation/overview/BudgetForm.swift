import CoreDomain
import CorePresentation

struct BudgetForm: Form {
    enum Field { case category, amount, currency }

    let budget: Budget?
    let set: SetBudgetUseCase
    let completer: Completer
    let title = "Set a budget"

    var fields: [FormField<Field>] {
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
                text: budget?.limit.currency.code ?? "",
                hint: "that of your oldest account"
            ),
        ]
    }

    func submit(_ values: FormValues<Field>) async throws -> Change<Budget> {
        let currency = try values.parsed(.currency) { try $0.nonBlank.map(Currency.init(_:)) }
        return try await asking(values) {
            await set.execute(
                values[.category],
                amount: values[.amount],
                currency: currency,
                consent: $0
            )
        }
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        field == .category ? try await completer.known.categories(for: values[field]) : []
    }

    func field(for error: any Error) -> Field? {
        AccountsError(error).isAboutAmount ? .amount : .category
    }
}
