extension ReviewProblem {
    var message: String {
        switch self {
        case .emptyRule:
            "The rule would do nothing. Give it a category, a payee or both."
        case .changedElsewhere:
            "A transaction was changed elsewhere, so nothing was saved. Look at the review again."
        }
    }
}
