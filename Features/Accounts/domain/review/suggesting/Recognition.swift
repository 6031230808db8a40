/// A category that a transaction probably has. Nothing applies it until the user accepts it.
struct CategorySuggestion: Hashable, Sendable {
    let category: String
    /// Whether the books know this payee, and have filed such rows of it in one way.
    let isConfident: Bool

    /// Chooses what to offer for a payee while the user goes through its transactions.
    ///
    /// A category that the user has just given the payee beats what the books taught before.
    /// `fallback` serves where there is neither. Only what the books taught can be confident.
    static func choose(
        learnt: CategorySuggestion?,
        justGiven: String?,
        fallback: String?
    ) -> CategorySuggestion? {
        if let justGiven, justGiven != learnt?.category {
            return CategorySuggestion(category: justGiven, isConfident: false)
        }
        if let learnt {
            return learnt
        }
        return fallback.map { CategorySuggestion(category: $0, isConfident: false) }
    }
}

/// What the books make of a transaction that has no category.
struct Recognition: Hashable, Sendable {
    /// The words that stand for its payee. Rows that differ only in a reference have the same.
    let payeeWords: [String]
    /// Where rows like it went, or `nil` if there are none.
    var filing: Filing?
    var isConfident = false

    /// There is none for what looks like a transfer, or is usually split.
    var suggestion: CategorySuggestion? {
        guard case .category(let category)? = filing else { return nil }
        return CategorySuggestion(category: category, isConfident: isConfident)
    }
}
