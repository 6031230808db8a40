import CoreDomain
import CorePresentation

/// Narrows a register by date, category or status. It changes nothing in the books.
struct FilterForm: Form {
    enum Field {
        case from, to, category, kind
    }

    /// These two are offered beside the statuses.
    private static let allChoice = "all"
    private static let uncategorisedChoice = "uncategorised"

    let filter: FilterDraft
    let known: FormSuggestions
    let time: any TimeSource
    let title = "Filter"

    var fields: [FormField<Field>] {
        let statuses = Transaction.Status.allCases.map(\.rawValue)
        let kinds = [Self.allChoice] + statuses + [Self.uncategorisedChoice]
        return [
            FormField(.from, "From", text: filter.from?.description ?? "", hint: "YYYY-MM-DD"),
            FormField(.to, "To", text: filter.to?.description ?? "", hint: "YYYY-MM-DD"),
            FormField(.category, "Category", text: filter.category, hint: "any"),
            FormField(.kind, "Show", .choice(kinds), text: initialKind),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> FilterDraft {
        FilterDraft(
            account: filter.account,
            from: try values.day(.from, time),
            to: try values.day(.to, time),
            category: values[.category],
            onlyUncategorised: values[.kind] == Self.uncategorisedChoice,
            status: Transaction.Status(rawValue: values[.kind])
        )
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        guard field == .category else { return [] }
        return try await known.categories(for: values[.category])
    }

    private var initialKind: String {
        guard !filter.onlyUncategorised else { return Self.uncategorisedChoice }
        return filter.status?.rawValue ?? Self.allChoice
    }
}
