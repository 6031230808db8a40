import CoreDomain

/// Adds a rule, in place of any with the same text, and applies it to the transactions that have no category.
struct AddRuleUseCase: Sendable {
    struct Outcome: Equatable, Sendable {
        let rule: Rule
        let filled: Int
    }

    let repository: any BooksRepository

    func execute(_ typed: String, category: String, consent: Consent) async -> Result<
        Change<Outcome>, AccountsError
    > {
        await repository.change { books in
            let text = typed.trimmed
            guard text.isVisible else { throw AccountsError.missingRuleText }
            let category = try books.category(typed: category, with: consent)
            let old = try books.rules().first { $0.text.lowercased() == text.lowercased() }
            if let old { try books.delete(old) }
            let rule = try books.add(Rule(text: text, category: category))
            let matcher = RuleMatcher([rule])
            let ids = try books.uncategorisedPayees().filter {
                matcher.category(for: $0.value) != nil
            }.map(\.key)
            try books.setCategory(category, of: ids)
            let done = old.map { "Replaced the rule \($0.label) with" } ?? "Added the rule"
            return Change(
                Outcome(rule: rule, filled: ids.count),
                "\(done) \(rule.label), which filled \(ids.count) uncategorised"
            )
        }
    }
}
