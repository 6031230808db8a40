/// The months that an amount is set for.
enum BudgetMonths: Equatable, Sendable {
    case every
    case only(Month)
    case from(Month)

    /// Every month has no first one.
    var first: Month? {
        switch self {
        case .every: nil
        case .only(let month), .from(let month): month
        }
    }

    func contains(_ month: Month) -> Bool {
        switch self {
        case .every: true
        case .only(let only): month == only
        case .from(let first): month >= first
        }
    }
}
