/// Gives the uncategorised transactions their suggested categories, as one undo step.
struct ApplySuggestionsUseCase: Sendable {
    /// Which suggestions to apply.
    enum Scope: Sendable {
        case confident, all

        func includes(_ suggestion: CategorySuggestion?) -> Bool {
            guard let suggestion else { return false }
            return self == .all || suggestion.isConfident
        }
    }

    let books: Books

    /// The change's value is every row that had no category, whether or not it has got one.
    func execute(_ scope: Scope) async -> ChangeResult<[RecognisedRow]> {
        await books.change(\.rowRecogniser, \.payees) { recogniser, payees in
            let rows = try recogniser.uncategorisedRows()

            var idsByCategory: [String: [Transaction.ID]] = [:]
            for recognised in rows {
                if let suggestion = recognised.suggestion, scope.includes(suggestion) {
                    idsByCategory[suggestion.category, default: []].append(recognised.row.id)
                }
            }
            var action = ReviewAction()
            for (category, ids) in idsByCategory {
                action.categorised[category] = try payees.fill(ids, with: category)
            }
            return Change(rows, .review(action))
        }
    }
}
