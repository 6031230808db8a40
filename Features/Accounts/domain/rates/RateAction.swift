/// Describes a change to the exchange rates.
enum RateAction: Equatable, Sendable {
    case set(ExchangeRate)
    case removed([ExchangeRate])
    case synced(newRates: Int)
}
