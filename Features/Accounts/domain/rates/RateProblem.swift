import CoreDomain

/// Why an exchange rate could not be set, found or fetched.
enum RateProblem: Equatable, Sendable {
    case invalidRate(String)
    case sameCurrency(Currency)
    case missing([MissingRate])
    /// There is nothing to remove for this pair, or for this day of it.
    case unknownRate(CurrencyPair, CalendarDay?)
    /// The source of a sync has no rates at all.
    case nonePublished
}

/// A day on which no rate leads from one currency to another.
struct MissingRate: Equatable, Sendable {
    let from: Currency
    let to: Currency
    let day: CalendarDay
}
