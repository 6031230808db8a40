/// A rule as the screens show it. A part that it leaves out is empty.
struct RuleRow {
    let text: String
    let category: String
    let payee: String

    init(_ rule: Rule) {
        text = rule.text
        category = rule.category ?? ""
        payee = rule.payee ?? ""
    }

    init(_ draft: RuleDraft) {
        text = draft.text
        category = draft.category
        payee = draft.payee
    }

    var copyText: String {
        (payee.isEmpty ? [text, category] : [text, category, payee]).tabSeparated
    }
}

extension RuleDraft {
    /// The rule that would give a category to payees like this one.
    init(givingPayeesLike payee: String, _ category: String?) {
        self.init(text: Rule.text(toMatch: payee), category: category ?? "")
    }

    /// The rule that would give payees like this transaction's the same category.
    init(repeating transaction: Transaction) {
        self.init(givingPayeesLike: transaction.payee, transaction.category)
    }
}
