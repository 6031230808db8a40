/// What all accounts of one currency held together at the end of each month.
struct NetWorth: Equatable, Sendable {
    struct Point: Equatable, Sendable {
        let month: Month
        let amount: Money
    }

    let currency: Currency
    /// Oldest first, with no month left out.
    let points: [Point]

    /// `changes` are in minor units. The points reach at least to `present`.
    init(currency: Currency, changes: [Month: Int], present: Month) {
        let last = max(changes.keys.max() ?? present, present)
        var total = 0
        self.currency = currency
        points = sequence(first: changes.keys.min() ?? last) { $0 < last ? $0.next : nil }.map { month in
            total += changes[month] ?? 0
            return Point(month: month, amount: Money(total, currency))
        }
    }
}
