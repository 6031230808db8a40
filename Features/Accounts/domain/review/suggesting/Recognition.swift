/// A category that a transaction probably has. Nothing applies it until the user accepts it.
struct CategorySuggestion: Hashable, Sendable {
    let category: String
    /// Whether the books know this payee, and have filed such rows of it in one way.
    let isConfident: Bool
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
