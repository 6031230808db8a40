import CoreDomain

/// Adds a rule, in place of any with the same text, and applies it to the transactions that have no category.
struct AddRuleUseCase: Sendable {
    struct Outcome: Equatable, Sendable {
        let rule: Rule
        let filled: Int
    }

    let repository: any BooksRepository

    func execute(_ typed: String, category: String, consent: Consent) async -> Result<Change<Outcome>, AccountsError> {
        await repository.change { books in
            guard let text = typed.nonBlank else { throw AccountsError.missingRuleText }
            let category = try books.category(typed: category, with: consent)
            for old in try books.rules() where old.text.lowercased() == text.lowercased() { try books.delete(old) }
            let rule = try books.add(Rule(text: text, category: category))
            let matcher = RuleMatcher([rule])
            let ids = try books.uncategorisedPayees().filter { matcher.category(for: $0.value) != nil }.map(\.key)
            try books.setCategory(category, of: ids)
            return Change(
                Outcome(rule: rule, filled: ids.count),
                "Added the rule “\(text)” → \(category), which filled \(ids.count) uncategorised")
        }
    }
}
