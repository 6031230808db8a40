extension Month {
    private static let names = [
        "January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December",
    ]

    /// Such as "March 2026".
    var title: String { "\(Self.names[first.month - 1]) \(first.year)" }
}

extension CategoryReport {
    /// The three totals on one line.
    var headline: String {
        "Income \(income.grouped)   Spending \(spending.grouped)   Net \(net)"
    }
}

extension CategoryTotal {
    /// The category, or a word for having none.
    var name: String { category ?? "Uncategorised" }
}
