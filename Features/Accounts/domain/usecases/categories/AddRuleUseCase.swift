import CoreDomain

/// Adds a rule, in place of any with the same text, and applies it to the transactions that
/// have no category.
struct AddRuleUseCase: Sendable {
    struct Outcome: Equatable, Sendable {
        let rule: Rule
        /// How many transactions the rule gave a category at once.
        let filled: Int
    }

    let books: Books

    func execute(
        _ typedText: String,
        category typedCategory: String,
        consent: Consent
    ) async -> ConsentResult<Outcome> {
        await books.change(\.rules, \.categories) { rules, categories in
            let text = typedText.trimmed
            guard text.isVisible else { throw AccountsError.missingRuleText }
            let category = try CategorySpeller(categories).check(typedCategory)
            if let question = consent.firstUnanswered(of: [category.question]) {
                return .needsConsent(question)
            }

            let replaced = try rules.all().first { $0.hasText(text) }
            if let replaced {
                try rules.delete(replaced)
            }
            let rule = try rules.add(Rule(text: text, category: category.name))
            let filled = try apply(rule, to: categories)

            let outcome = Outcome(rule: rule, filled: filled)
            return .done(Change(outcome, .addedRule(rule, replacing: replaced, filled: filled)))
        }
    }

    /// Returns how many transactions got the rule's category.
    private func apply(_ rule: Rule, to categories: any CategoryStore) throws -> Int {
        let matcher = RuleMatcher([rule])
        let matches = try categories.uncategorisedPayees().filter { _, payee in
            matcher.category(for: payee) != nil
        }
        try categories.assign(rule.category, to: Array(matches.keys))
        return matches.count
    }
}
