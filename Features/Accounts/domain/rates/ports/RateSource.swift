/// Fetches the exchange rates that a central bank publishes.
protocol RateSource: Sendable {
    /// Every rate that it has published for a currency that the books can hold. No two have the
    /// same id.
    func history() async -> Result<[ExchangeRate], AccountsError>
}
