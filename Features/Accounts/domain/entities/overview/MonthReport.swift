/// The net of one category, or of the money in or the money out that has none.
struct CategoryTotal: Hashable, Sendable {
    let category: String?
    let amount: Money
}

/// One currency's month, without transfers. A refund lessens its category's spending, and is not income.
struct MonthReport: Equatable, Sendable {
    let currency: Currency
    /// Largest first, as positive amounts.
    let earned: [CategoryTotal]
    /// Largest first, as positive amounts.
    let spent: [CategoryTotal]

    init(currency: Currency, totals: [CategoryTotal]) {
        func side(_ sign: Int) -> [CategoryTotal] {
            totals.filter { $0.amount.minorUnits.signum() == sign }
                .map { CategoryTotal(category: $0.category, amount: $0.amount.magnitude) }
                .sorted {
                    ($1.amount.minorUnits, $0.category ?? "") < (
                        $0.amount.minorUnits, $1.category ?? ""
                    )
                }
        }
        (self.currency, earned, spent) = (currency, side(1), side(-1))
    }

    var income: Money { Money(earned.reduce(0) { $0 + $1.amount.minorUnits }, currency) }
    var spending: Money { Money(spent.reduce(0) { $0 + $1.amount.minorUnits }, currency) }
    var net: Money { Money(income.minorUnits - spending.minorUnits, currency) }
}
