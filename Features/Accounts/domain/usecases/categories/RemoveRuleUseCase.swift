import CoreDomain

/// The transactions that the rule filled keep their category.
struct RemoveRuleUseCase: Sendable {
    let repository: any BooksRepository

    /// Takes the rule's text or its id.
    func execute(_ typed: String) async -> Result<Change<Rule>, AccountsError> {
        await repository.change { books in
            let rules = try books.rules()
            let byText = rules.first { $0.text.lowercased() == typed.trimmed.lowercased() }
            guard let rule = byText ?? rules.first(where: { $0.id == Int(typed) }) else {
                throw AccountsError.unknownRule(typed)
            }
            try books.delete(rule)
            return Change(rule, "Removed the rule \(rule.label)")
        }
    }
}
