/// A rule as the screens show it.
struct RuleRow {
    let text: String
    let category: String

    init(_ rule: Rule) {
        text = rule.text
        category = rule.category
    }

    /// The rule that would give payees like this transaction's the same category.
    init(repeating transaction: Transaction) {
        text = Rule.text(toMatch: transaction.payee)
        category = transaction.category ?? ""
    }

    var copyText: String { [text, category].tabSeparated }
}
