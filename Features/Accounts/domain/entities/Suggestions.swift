import CoreDomain

/// A payee, with the category that it was last given.
struct KnownPayee: Equatable, Sendable {
    let name: String
    let category: String?
}

/// What the books can offer while the user types.
///
///     suggestions.payees(for: "cor")            // ["Corner Shop"]
///     suggestions.category(for: "Corner Shop")  // "Groceries"
struct Suggestions: Equatable, Sendable {
    /// Nobody steps through more completions than this. Typing on reaches every other payee.
    static let mostPayeesOffered = 20

    /// Every payee, the latest first.
    let payees: [String]
    /// Every category, starting with the one that has the most payees.
    let categories: [String]

    /// The payees in the same order, ready to be compared with each keystroke.
    private let lowercasePayees: [String]
    private let lastCategoryByPayeeKey: [String: String]
    private let rules: RuleMatcher

    /// `payees` must have the latest first.
    init(payees: [KnownPayee] = [], categories: [String] = [], rules: [Rule] = []) {
        var lastCategories: [String: String] = [:]
        var payeeCounts: [String: Int] = [:]
        // Oldest first, so that the latest of two spellings of a payee has the last word.
        for payee in payees.reversed() {
            guard let category = payee.category else { continue }
            lastCategories[Name.key(payee.name)] = category
            payeeCounts[category, default: 0] += 1
        }

        self.payees = payees.map(\.name)
        self.categories = categories.sorted { first, second in
            let firstCount = payeeCounts[first, default: 0]
            let secondCount = payeeCounts[second, default: 0]
            return firstCount == secondCount ? first < second : firstCount > secondCount
        }
        self.rules = RuleMatcher(rules)
        lowercasePayees = payees.map { $0.name.lowercased() }
        lastCategoryByPayeeKey = lastCategories
    }

    /// The latest payees that start with the typed text.
    func payees(for typed: String) -> [String] {
        let start = typed.lowercased()
        var matches: [String] = []
        for index in payees.indices where lowercasePayees[index].hasPrefix(start) {
            matches.append(payees[index])
            guard matches.count < Self.mostPayeesOffered else { break }
        }
        return matches
    }

    /// Every category that starts with the typed text, or else the one that is nearest to it.
    func categories(for typed: String) -> [String] {
        let start = typed.lowercased()
        let matches = categories.filter { $0.lowercased().hasPrefix(start) }
        guard matches.isEmpty, let nearest = typed.nearest(among: categories) else {
            return matches
        }
        return [nearest]
    }

    /// The payee's last category, or else the one that a rule gives it.
    func category(for payee: String) -> String? {
        lastCategoryByPayeeKey[Name.key(payee)] ?? rules.category(for: payee)
    }
}
