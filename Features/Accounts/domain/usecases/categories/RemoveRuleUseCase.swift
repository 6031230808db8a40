import CoreDomain

/// Removes a rule. The transactions that it filled keep their category.
struct RemoveRuleUseCase: Sendable {
    let books: Books

    /// Text comes first, so "7" means a rule with that text before it means rule number 7.
    func execute(_ textOrID: String) async -> ChangeResult<Rule> {
        await books.change(\.rules) { rules in
            let allRules = try rules.all()
            let ruleWithText = allRules.first { $0.hasText(textOrID.trimmed) }
            let ruleWithID = allRules.first { $0.id == Int(textOrID) }
            guard let rule = ruleWithText ?? ruleWithID else {
                throw AccountsError.unknownRule(textOrID)
            }

            try rules.delete(rule)
            return Change(rule, .removedRule(rule))
        }
    }
}
