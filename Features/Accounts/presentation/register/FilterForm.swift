import CoreDomain
import CorePresentation

/// Narrows a register by date, category, status, tag, payee or currency. It changes nothing in
/// the books.
struct FilterForm: Form {
    enum Field {
        case from, to, category, kind, tags, payee, currency, subcategories, transfers
    }

    /// These three are offered beside the statuses.
    private static let allChoice = "all"
    private static let uncategorisedChoice = "uncategorised"
    private static let untaggedChoice = "without tags"

    private static let includedChoice = "included"
    private static let leftOutChoice = "left out"

    let filter: FilterDraft
    let known: FormSuggestions
    let knownTags: TagSuggestions
    let time: any TimeSource
    let title = "Filter"
    let extraFields: Set<Field> = [.tags, .payee, .currency, .subcategories, .transfers]

    var fields: [FormField<Field>] {
        let statuses = Transaction.Status.allCases.map(\.rawValue)
        let kinds = [Self.allChoice] + statuses + [Self.uncategorisedChoice, Self.untaggedChoice]
        return [
            FormField(.from, "From", text: filter.from?.description ?? "", hint: "YYYY-MM-DD"),
            FormField(.to, "To", text: filter.to?.description ?? "", hint: "YYYY-MM-DD"),
            FormField(.category, "Category", text: filter.category, hint: "any"),
            FormField(.kind, "Show", .choice(kinds), text: initialKind),
            FormField(.tags, "Tags", text: Tag.list(of: filter.tags), hint: "any"),
            FormField(.payee, "Payee", text: filter.payee ?? "", hint: "any"),
            FormField(.currency, "Currency", text: filter.currency?.code ?? "", hint: "any"),
            inclusion(.subcategories, "Subcategories", isIncluded: filter.includesSubcategories),
            inclusion(.transfers, "Transfers", isIncluded: !filter.leavesOutTransfers),
        ]
    }

    func submit(_ values: FormValues<Field>) throws -> FilterDraft {
        FilterDraft(
            account: filter.account,
            from: try values.day(.from, time),
            to: try values.day(.to, time),
            category: values[.category],
            onlyUncategorised: values[.kind] == Self.uncategorisedChoice,
            status: Transaction.Status(rawValue: values[.kind]),
            includesSubcategories: values[.subcategories] == Self.includedChoice,
            tags: try values.parsed(.tags) { try Tag.checked(Tag.names(in: $0)) },
            onlyUntagged: values[.kind] == Self.untaggedChoice,
            payee: values[.payee].nonBlank,
            currency: try values.currency(in: .currency),
            leavesOutTransfers: values[.transfers] == Self.leftOutChoice
        )
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        switch field {
        case .category:
            try await known.categories(for: values[.category])
        case .tags:
            try await knownTags.completions(of: values[.tags])
        case .payee:
            try await known.payees(for: values[.payee])
        case .from, .to, .kind, .currency, .subcategories, .transfers:
            []
        }
    }

    private var initialKind: String {
        guard !filter.onlyUncategorised else { return Self.uncategorisedChoice }
        guard !filter.onlyUntagged else { return Self.untaggedChoice }
        return filter.status?.rawValue ?? Self.allChoice
    }

    private func inclusion(_ field: Field, _ label: String, isIncluded: Bool) -> FormField<Field> {
        let choices = [Self.includedChoice, Self.leftOutChoice]
        let choice = isIncluded ? Self.includedChoice : Self.leftOutChoice
        return FormField(field, label, .choice(choices), text: choice)
    }
}
