/// The net amount of one category. With no category, it is either the money in or the money out
/// that has none.
struct CategoryTotal: Hashable, Sendable {
    let category: String?
    let amount: Money
}

/// The income and spending of some days in one currency, without transfers.
///
/// A category counts by its net. So a purchase of -80.00 and a refund of 10.00 are 70.00 of
/// spending, and no income.
struct CategoryReport: Equatable, Sendable {
    /// What the flows that make one line of the report have in common.
    private struct Line: Hashable {
        let category: String?
        let isUncategorisedIncome: Bool

        init(of flow: CashFlow) {
            category = flow.category
            isUncategorisedIncome = flow.category == nil && flow.amount.minorUnits > 0
        }
    }

    let currency: Currency
    /// The categories that brought money in, the largest first.
    let earned: [CategoryTotal]
    /// The categories that took money out, the largest first and as positive amounts.
    let spent: [CategoryTotal]
    private(set) var income: Money
    private(set) var spending: Money
    private(set) var net: Money

    init(currency: Currency, totals: [CategoryTotal]) {
        self.currency = currency
        earned = Self.largestFirst(totals.filter { $0.amount.minorUnits > 0 })
        spent = Self.largestFirst(totals.filter { $0.amount.minorUnits < 0 })
        income = Money(earned.map(\.amount.minorUnits).reduce(0, +), currency)
        spending = Money(spent.map(\.amount.minorUnits).reduce(0, +), currency)
        net = Money(income.minorUnits - spending.minorUnits, currency)
    }

    /// The three totals are added up from the flows, so that converted ones are rounded once.
    init(_ sheet: CashFlowSheet) throws(AccountsError) {
        var totals: [CategoryTotal] = []
        var incoming: [CashFlow] = []
        var outgoing: [CashFlow] = []

        for (line, flows) in Dictionary(grouping: sheet.flows, by: Line.init) {
            let amount = try sheet.sum(of: flows)
            totals.append(CategoryTotal(category: line.category, amount: amount))
            if amount.minorUnits > 0 {
                incoming += flows
            } else {
                outgoing += flows
            }
        }

        self.init(currency: sheet.currency, totals: totals)
        income = try sheet.sum(of: incoming)
        spending = try sheet.sum(of: outgoing).negated
        net = try sheet.sum(of: sheet.flows)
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
