/// What all accounts of one currency held together at the end of each month.
struct NetWorth: Equatable, Sendable {
    struct Point: Equatable, Sendable, Identifiable {
        let month: Month
        let amount: Money
        /// Since the month before.
        let change: Money

        var id: Month { month }
    }

    let currency: Currency
    /// Oldest first, with no month left out.
    let points: [Point]
    /// The size of the largest amount, whether held or owed.
    let peak: Money

    /// `changes` are in minor units. Those after `present` are left out, and those of more than fifty years before it
    /// count without getting points, so that a mistyped year cannot stretch the history.
    init(currency: Currency, changes: [Month: Int], present: Month) {
        let earliest = Month(of: present.first.adding(days: -50 * 365))
        let first = changes.keys.filter((earliest...present).contains).min() ?? present
        var total = changes.filter { $0.key < first }.values.reduce(0, +)
        self.currency = currency
        points = sequence(first: first) { $0 < present ? $0.next : nil }.map { month in
            let change = changes[month] ?? 0
            total += change
            return Point(
                month: month,
                amount: Money(total, currency),
                change: Money(change, currency)
            )
        }
        peak = Money(points.map { abs($0.amount.minorUnits) }.max() ?? 0, currency)
    }
}
