import CoreDomain

/// Says that on `date`, one unit of `from` bought `value` of `to`.
///
///     ExchangeRate(from: euro, to: dollar, value: value, date: day, source: .manual)
struct ExchangeRate: Hashable, Sendable, Identifiable {
    enum Source: String, Sendable {
        /// The user set it for a day.
        case manual
        /// The user set it and gave no day. It has the day on which it was set, and also serves
        /// earlier days that have no rate.
        case undated
        /// It was synced from the European Central Bank.
        case ecb
    }

    /// On one day, a pair has at most one synced rate and one that was set by hand.
    struct ID: Hashable, Sendable {
        let pair: CurrencyPair
        let date: CalendarDay
        let isSynced: Bool
    }

    /// A rate is stale once it is older than this, so one that is set each month never is.
    static let mostDaysFresh = 31

    let from: Currency
    let to: Currency
    let value: RateValue
    let date: CalendarDay
    let source: Source

    var id: ID { ID(pair: pair, date: date, isSynced: isSynced) }
    var pair: CurrencyPair { CurrencyPair(from, to) }
    var isSynced: Bool { source == .ecb }

    func isStale(on day: CalendarDay) -> Bool {
        day.ordinal - date.ordinal > Self.mostDaysFresh
    }

    /// What turns minor units of `currency` into minor units of the pair's other currency.
    func factor(from currency: Currency) -> Ratio {
        let units = Ratio(
            numerator: .powerOfTen(max(to.decimals - from.decimals, 0)),
            denominator: .powerOfTen(max(from.decimals - to.decimals, 0))
        )
        let forwards = value.ratio * units
        return currency == from ? forwards : forwards.inverse
    }
}
