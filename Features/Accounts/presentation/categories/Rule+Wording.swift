import CorePresentation

extension Rule {
    /// Such as "“corner” → Groceries", or "“amzn” → payee Amazon, Shopping".
    var label: String {
        let effects = [payee.map { "payee \($0)" }, category].compactMap(\.self)
        return "“\(text)” → \(effects.joined(separator: ", "))"
    }
}

extension AddRuleUseCase.Outcome {
    /// What was done, as a sentence without its full stop.
    func summary(replacing replaced: Rule?) -> String {
        var effects: [String] = []
        if rule.category != nil {
            effects.append("filled \(filled) uncategorised")
        }
        if rule.payee != nil {
            effects.append("renamed \(renamed)")
        }
        let start = replaced.map { "Replaced the rule \($0.label) with" } ?? "Added the rule"
        return "\(start) \(rule.label), which \(effects.joined(separator: " and "))"
    }
}
