import CoreDomain

/// A rule in the JSON export.
struct RuleDTO: Codable {
    let text: String
    let category: String?
    let payee: String?

    init(_ rule: Rule) {
        text = rule.text
        category = rule.category
        payee = rule.payee
    }

    func rule() throws -> Rule {
        let payee = payee?.nonBlank
        try ArchiveDTO.require(that: text.isVisible && (category != nil || payee != nil))
        return Rule(text: text, category: try category.map(Name.category), payee: payee)
    }
}
