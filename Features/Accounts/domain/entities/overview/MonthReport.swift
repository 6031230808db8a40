/// The net amount of one category. With no category, it is either the money in or the money out
/// that has none.
struct CategoryTotal: Hashable, Sendable {
    let category: String?
    let amount: Money
}

/// One month's income and spending in one currency, without transfers.
///
/// A category counts by its net. So a purchase of -80.00 and a refund of 10.00 are 70.00 of
/// spending, and no income.
struct MonthReport: Equatable, Sendable {
    let currency: Currency
    /// The categories that brought money in, the largest first.
    let earned: [CategoryTotal]
    /// The categories that took money out, the largest first and as positive amounts.
    let spent: [CategoryTotal]

    init(currency: Currency, totals: [CategoryTotal]) {
        self.currency = currency
        earned = Self.largestFirst(totals.filter { $0.amount.minorUnits > 0 })
        spent = Self.largestFirst(totals.filter { $0.amount.minorUnits < 0 })
    }

    var income: Money { sum(of: earned) }
    var spending: Money { sum(of: spent) }
    var net: Money { Money(income.minorUnits - spending.minorUnits, currency) }

    private func sum(of totals: [CategoryTotal]) -> Money {
        Money(totals.map(\.amount.minorUnits).reduce(0, +), currency)
    }

    /// Drops the signs, and puts equal amounts in order of name.
    private static func largestFirst(_ totals: [CategoryTotal]) -> [CategoryTotal] {
        let sizes = totals.map { total in
            CategoryTotal(category: total.category, amount: total.amount.magnitude)
        }
        return sizes.sorted { first, second in
            guard first.amount == second.amount else {
                return first.amount.minorUnits > second.amount.minorUnits
            }
            return (first.category ?? "") < (second.category ?? "")
        }
    }
}
