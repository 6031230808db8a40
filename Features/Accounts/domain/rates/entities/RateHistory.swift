import CoreDomain

/// The rates of one pair, and the rule for which of them serves a day.
struct RateHistory {
    private let rates: [ExchangeRate]
    private let firstUndated: ExchangeRate?

    /// `rates` are in the order that `RateStore` gives them.
    init(_ rates: [ExchangeRate]) {
        self.rates = rates
        firstUndated = rates.first { $0.source == .undated }
    }

    /// The latest rate on or before a day. If there is none, an undated rate serves.
    func rate(on day: CalendarDay) -> ExchangeRate? {
        // A binary search for the first rate after the day.
        var candidates = rates.indices
        while !candidates.isEmpty {
            let middle = candidates.lowerBound + candidates.count / 2
            if rates[middle].date <= day {
                candidates = (middle + 1)..<candidates.upperBound
            } else {
                candidates = candidates.lowerBound..<middle
            }
        }
        return rates[..<candidates.lowerBound].last ?? firstUndated
    }
}
