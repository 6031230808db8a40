extension BudgetAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .moved(let amount, let source, let target, let month):
            "Moved \(amount) from \(source) to \(target) in \(month.title)"
        }
    }
}
