/// A payee with the category that it was last given.
struct KnownPayee: Equatable, Sendable {
    let name: String
    let category: String?
}

/// What the books can offer while the user types.
struct Suggestions: Equatable, Sendable {
    /// Latest first.
    let payees: [String]
    /// Those with the most payees first.
    let categories: [String]
    private let lastCategories: [String: String]
    private let rules: [Rule]

    init(payees: [KnownPayee] = [], categories: [String] = [], rules: [Rule] = []) {
        let known = payees.compactMap { payee in payee.category.map { (Name.key(payee.name), $0) } }
        let uses = Dictionary(known.map { ($1, 1) }, uniquingKeysWith: +)
        self.payees = payees.map(\.name)
        self.categories = categories.sorted { (uses[$1] ?? 0, $0) < (uses[$0] ?? 0, $1) }
        self.rules = rules
        lastCategories = Dictionary(known) { latest, _ in latest }
    }

    /// The payee's last category, or else the one that a rule gives.
    func category(for payee: String) -> String? {
        lastCategories[Name.key(payee)] ?? RuleMatcher(rules).category(for: payee)
    }
}
