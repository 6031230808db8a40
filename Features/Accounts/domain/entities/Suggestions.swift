import CoreDomain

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

    func payees(for typed: String) -> [String] { Self.names(payees, startingWith: typed) }

    /// Offers the nearest one for text that starts none.
    func categories(for typed: String) -> [String] {
        let matches = Self.names(categories, startingWith: typed)
        return matches.isEmpty ? [typed.nearest(among: categories)].compactMap(\.self) : matches
    }

    /// The payee's last category, or else the one that a rule gives.
    func category(for payee: String) -> String? {
        lastCategories[Name.key(payee)] ?? RuleMatcher(rules).category(for: payee)
    }

    private static func names(_ names: [String], startingWith typed: String) -> [String] {
        let start = typed.lowercased()
        return Array(names.lazy.filter { $0.lowercased().hasPrefix(start) }.prefix(20))
    }
}
