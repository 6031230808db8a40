extension BudgetProblem {
    /// The cause and then the remedy.
    var message: String {
        switch self {
        case .sameCategory:
            "The money would stay where it is. Choose two different categories."
        }
    }
}
