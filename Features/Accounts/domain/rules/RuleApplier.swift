/// Applies a new rule to the transactions that the books already have. It replaces neither a
/// category nor a name that the user gave.
struct RuleApplier {
    let payees: any PayeeStore

    /// Returns how many transactions got the rule's category.
    func fill(by rule: Rule) throws -> Int {
        guard let category = rule.category else { return 0 }
        let matcher = RuleMatcher([rule])

        var ids: [Transaction.ID] = []
        try payees.forEachRow(.uncategorised) { row in
            if matcher.category(for: row.payee, bankText: row.originalPayee) != nil {
                ids.append(row.id)
            }
        }
        return try payees.fill(ids, with: category)
    }

    /// Returns how many transactions got the rule's payee. `earlierRules` are those from before
    /// the rule was added, with any that it replaces.
    func rename(by rule: Rule, after earlierRules: [Rule]) throws -> Int {
        guard let name = rule.payee else { return 0 }
        let alone = RuleMatcher([rule])
        let before = RuleMatcher(earlierRules)
        let after = RuleMatcher(earlierRules + [rule])

        var ids: [Transaction.ID] = []
        try payees.forEachRow(.all) { row in
            guard row.payee != name,
                alone.tidyPayee(for: row.payee, bankText: row.originalPayee) != nil,
                after.tidyPayee(for: row.payee, bankText: row.originalPayee) == name,
                !isNamedByUser(row, rules: before)
            else { return }
            ids.append(row.id)
        }
        try payees.rename(ids, to: name)
        return ids.count
    }

    /// A payee is the user's own if it is neither a piece of the bank's text nor a rule's work.
    ///
    ///     AMZN Mktp US*FL7ZCK   Present for Ann
    ///
    /// The sides of a transfer that the user entered keep their name too.
    private func isNamedByUser(_ row: PayeeRow, rules: RuleMatcher) -> Bool {
        guard let bankText = row.originalPayee else { return row.filing == .transfer }
        guard bankText != row.payee, bankText.firstRange(of: row.payee) == nil else { return false }
        return rules.tidyPayee(for: row.payee, bankText: bankText) != row.payee
    }
}
