import CoreDomain

/// Removes rules, in one undo step. Transactions keep the category and the payee that they got.
struct RemoveRulesUseCase: Sendable {
    let books: Books

    func execute(_ textsOrIDs: [String]) async -> ChangeResult<[Rule]> {
        await books.change(\.rules) { rules in
            let allRules = try rules.all()
            let ids = try ids(of: textsOrIDs, among: allRules)
            let chosen = allRules.filter { ids.contains($0.id) }

            for rule in chosen {
                try rules.delete(rule)
            }
            return Change(chosen, .removedRules(chosen))
        }
    }

    /// Text comes first, so "7" means a rule with that text before it means rule number 7.
    private func ids(of textsOrIDs: [String], among rules: [Rule]) throws -> Set<Rule.ID> {
        let knownIDs = Set(rules.map(\.id))
        let rulesByText = Dictionary(grouping: rules) { $0.text.lowercased() }

        let ids = try textsOrIDs.map { textOrID in
            let ruleWithText = rulesByText[textOrID.trimmed.lowercased()]?.first
            guard let id = ruleWithText?.id ?? Int(textOrID), knownIDs.contains(id) else {
                throw AccountsError.unknownRule(textOrID)
            }
            return id
        }
        return Set(ids)
    }
}
