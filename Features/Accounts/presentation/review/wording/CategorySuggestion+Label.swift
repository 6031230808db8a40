extension CategorySuggestion {
    /// "Groceries", or "Groceries? (unsure)".
    var label: String { isConfident ? category : "\(category)? (unsure)" }
}
