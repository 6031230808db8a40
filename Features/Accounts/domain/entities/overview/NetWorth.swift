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

    /// `changes` are in minor units. The points reach at least to `present`.
    init(currency: Currency, changes: [Month: Int], present: Month) {
        let last = max(changes.keys.max() ?? present, present)
        var total = 0
        self.currency = currency
        points = sequence(first: changes.keys.min() ?? last) { $0 < last ? $0.next : nil }.map { month in
            let change = changes[month] ?? 0
            total += change
            return Point(month: month, amount: Money(total, currency), change: Money(change, currency))
        }
        peak = Money(points.map { abs($0.amount.minorUnits) }.max() ?? 0, currency)
    }
}
