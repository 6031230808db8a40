/// Keeps exchange rates.
protocol RateStore {
    /// Every pair that has a rate, sorted.
    func pairs() throws -> [CurrencyPair]

    /// A pair's rates in both directions, oldest first. On one day, a synced rate comes before
    /// the one that was set by hand.
    func rates(of pair: CurrencyPair) throws -> [ExchangeRate]

    /// Adds rates. No stored rate may have the id of one of them.
    func add(_ rates: [ExchangeRate]) throws

    /// Deletes the rates with these ids, whatever their values and directions.
    func delete(_ ids: [ExchangeRate.ID]) throws
}
