import CoreDomain

/// The rates that lead from one currency to another on one day.
struct Conversion: Hashable, Sendable {
    let from: Currency
    let to: Currency
    let day: CalendarDay
    /// In order from `from` to `to`. There are several if the way leads through other currencies.
    let rates: [ExchangeRate]

    /// The currencies that lie on the way, such as the euro between pounds and dollars.
    var commonCurrencies: [Currency] { Array(startOfEachRate.dropFirst()) }

    /// What turns minor units of `from` into minor units of `to`.
    var factor: Ratio {
        zip(rates, startOfEachRate).map { rate, start in rate.factor(from: start) }.reduce(.one, *)
    }

    private var startOfEachRate: [Currency] {
        var starts: [Currency] = []
        var reached = from
        for rate in rates {
            starts.append(reached)
            reached = rate.pair.other(than: reached)
        }
        return starts
    }
}
