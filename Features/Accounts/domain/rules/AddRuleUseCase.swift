import CoreDomain

/// Adds a rule, in place of any with the same text, and applies it to the older transactions.
///
/// What the draft leaves out is kept from the rule that it replaces. So a payee can be added to a
/// rule without naming its category again.
struct AddRuleUseCase: Sendable {
    struct Outcome: Equatable, Sendable {
        let rule: Rule
        /// How many transactions the rule gave a category at once.
        let filled: Int
        /// How many transactions it gave a payee at once.
        let renamed: Int
    }

    let books: Books

    func execute(_ draft: RuleDraft, consent: Consent) async -> ConsentResult<Outcome> {
        await books.change(\.rules, \.categories, \.payees) { rules, categories, payees in
            let text = draft.text.trimmed
            guard text.isVisible else { throw AccountsError.missingRuleText }
            let payee = draft.payee.isVisible ? draft.payee.trimmed : nil
            let category = try draft.category.nonBlank.map(CategorySpeller(categories).check)
            guard category != nil || payee != nil else { throw AccountsError.review(.emptyRule) }
            if let question = consent.firstUnanswered(of: [category?.question]) {
                return .needsConsent(question)
            }

            let earlierRules = try rules.all()
            let replaced = earlierRules.first { $0.hasText(text) }
            if let replaced {
                try rules.delete(replaced)
            }
            let rule = try rules.add(
                Rule(
                    text: text,
                    category: category?.name ?? replaced?.category,
                    payee: payee ?? replaced?.payee
                )
            )

            let applier = RuleApplier(payees: payees)
            let outcome = Outcome(
                rule: rule,
                filled: try applier.fill(by: rule),
                renamed: try applier.rename(by: rule, after: earlierRules)
            )
            return .done(Change(outcome, .addedRule(outcome, replacing: replaced)))
        }
    }
}
