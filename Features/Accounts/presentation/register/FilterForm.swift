import CoreDomain
import CorePresentation

struct FilterForm: Form {
    enum Field { case from, to, category, kind }

    private static let uncategorised = "uncategorised"

    let filter: FilterDraft
    let completer: Completer
    let time: any TimeSource
    let title = "Filter"

    var fields: [FormField<Field>] {
        let kinds = ["all"] + Transaction.Status.allCases.map(\.rawValue) + [Self.uncategorised]
        return [
            FormField(.from, "From", text: filter.from?.description ?? "", hint: "YYYY-MM-DD"),
            FormField(.to, "To", text: filter.to?.description ?? "", hint: "YYYY-MM-DD"),
            FormField(.category, "Category", text: filter.category, hint: "any"),
            FormField(
                .kind,
                "Show",
                .choice(kinds),
                text: filter.onlyUncategorised ? Self.uncategorised : filter.status?.rawValue ?? ""
            ),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> FilterDraft {
        try FilterDraft(
            account: filter.account,
            from: values.day(.from, time),
            to: values.day(.to, time),
            category: values[.category],
            onlyUncategorised: values[.kind] == Self.uncategorised,
            status: Transaction.Status(rawValue: values[.kind])
        )
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        field == .category ? try await completer.known.categories(for: values[field]) : []
    }
}
