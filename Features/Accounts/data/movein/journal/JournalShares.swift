import Foundation

/// Works out how much of an account's amount each of the entry's other legs stands for.
///
///     assets:bank     $-33.00
///     expenses:fees     $3.00      its share is -3.00, as written
///     expenses:food     20 EUR     these two share the other -30.00
///     expenses:bus       5 EUR     in proportion: -24.00 and -6.00
struct JournalShares {
    let total: Money
    let legs: [JournalBalancer.Leg]

    /// One for each leg, in minor units. They need not add up to the total.
    var amounts: [Int] {
        let foreignLegs = legs.filter { statedShare(of: $0) == nil }
        let foreignSum = foreignLegs.map(\.weight.value).reduce(0, +)
        let unstated = total.decimalValue - legs.compactMap(statedShare).reduce(0, +)

        let rounded = legs.map { leg in
            let proportionalShare = foreignSum == 0 ? 0 : unstated * leg.weight.value / foreignSum
            let share = statedShare(of: leg) ?? proportionalShare
            return Money(rounding: share, total.currency)?.minorUnits ?? 0
        }
        return makingUpForRounding(rounded)
    }

    /// The leg's amount or its cost, if either is in the account's currency.
    private func statedShare(of leg: JournalBalancer.Leg) -> Decimal? {
        let stated = [leg.quantity, leg.weight].first { $0.commodity == total.currency.code }
        return stated.map { -$0.value }
    }

    /// Rounding loses at most a cent for each share, which the last one takes up.
    private func makingUpForRounding(_ shares: [Int]) -> [Int] {
        let lost = shares.reduce(total.minorUnits, &-)
        guard let last = shares.last, lost.magnitude <= shares.count else { return shares }
        return shares.dropLast() + [last + lost]
    }
}
