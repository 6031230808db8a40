import CoreDomain

/// What accounts held together at the end of each month, up to the present one.
struct NetWorth: Equatable, Sendable {
    struct Point: Equatable, Sendable, Identifiable {
        let month: Month
        let amount: Money
        /// How much the amount has grown since the month before.
        let change: Money

        var id: Month { month }
    }

    /// A year mistyped as 0026 would stretch the history to 24,000 months. So what is older than
    /// fifty years counts in every amount, but gets no months of its own.
    private static let mostDaysShown = 50 * 365

    let currency: Currency
    /// One point for every month, oldest first.
    let points: [Point]
    /// The size of the largest amount, whether it was held or owed.
    let peak: Money

    /// `changes` has each month's net change in minor units.
    init(currency: Currency, changes: [Month: Int], present: Month) {
        let earliestShown = Month(of: present.first.adding(days: -Self.mostDaysShown))
        let firstMonth = changes.keys.filter((earliestShown...present).contains).min() ?? present
        let olderChanges = changes.filter { month, _ in month < firstMonth }

        var total = olderChanges.values.reduce(0, +)
        var points: [Point] = []
        for month in firstMonth.months(through: present) {
            let change = changes[month, default: 0]
            total += change
            points.append(
                Point(month: month, amount: Money(total, currency), change: Money(change, currency))
            )
        }

        self.init(currency: currency, points: points)
    }

    /// Takes what was held at the end of each month. The first month has none to compare with.
    init(currency: Currency, amounts: [Month: Money]) {
        let oldestFirst = amounts.sorted { first, second in first.key < second.key }
        let points = oldestFirst.map { month, amount in
            let before = amounts[month.previous] ?? amount
            let change = Money(amount.minorUnits - before.minorUnits, currency)
            return Point(month: month, amount: amount, change: change)
        }
        self.init(currency: currency, points: points)
    }

    private init(currency: Currency, points: [Point]) {
        self.currency = currency
        self.points = points
        peak = Money(points.map(\.amount.magnitude.minorUnits).max() ?? 0, currency)
    }
}
