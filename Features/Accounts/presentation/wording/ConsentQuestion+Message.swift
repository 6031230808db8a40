extension ConsentQuestion {
    /// What the user should know before going ahead.
    var message: String {
        switch self {
        case .nearMisses(let nearMisses):
            nearMisses.map(\.message).joined(separator: " ")
        case .farDate(let date):
            "\(date) is far from today, so its year may be mistyped."
        case .arrivesEarly:
            "The transfer arrives before it leaves."
        case .reconciled:
            "That changes a reconciled transaction."
        case .reconciledOpening:
            "That changes the opening balance under reconciled transactions."
        }
    }
}

extension NearMiss {
    fileprivate var message: String {
        "'\(typed)' is a new category, but close to '\(meant)'."
    }
}
