import CoreDomain

/// Removes rules, in one undo step. The transactions that they filled keep their category.
struct RemoveRulesUseCase: Sendable {
    let books: Books

    func execute(_ textsOrIDs: [String]) async -> ChangeResult<[Rule]> {
        await books.change(\.rules) { rules in
            let allRules = try rules.all()
            let ids = try textsOrIDs.map { try rule(named: $0, among: allRules).id }
            let chosen = allRules.filter { ids.contains($0.id) }

            for rule in chosen {
                try rules.delete(rule)
            }
            return Change(chosen, .removedRules(chosen))
        }
    }

    /// Text comes first, so "7" means a rule with that text before it means rule number 7.
    private func rule(named textOrID: String, among rules: [Rule]) throws -> Rule {
        let ruleWithText = rules.first { $0.hasText(textOrID.trimmed) }
        let ruleWithID = rules.first { $0.id == Int(textOrID) }
        guard let rule = ruleWithText ?? ruleWithID else {
            throw AccountsError.unknownRule(textOrID)
        }
        return rule
    }
}
